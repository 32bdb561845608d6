import { useSearchParams } from '@remix-run/react';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { Segmented } from '#app/ui/segmented.tsx';
import { Switch } from '#app/ui/switch.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { useForm } from '#app/ui/use-form.ts';
import type { Failure } from '#domain/failure.ts';
import { passRules } from '#domain/novels/limits.ts';
import { serialStatuses } from '#domain/novels/vocabulary.ts';
import { FormDialog } from './form-dialog.tsx';
import type { StudioNovel } from './novel-fields.ts';

export function SerialSettings({ novel, failure }: { novel: StudioNovel; failure?: Failure }): ReactElement {
  const { t } = useTranslation(['studio', 'novels']);
  const form = useForm();
  const [search] = useSearchParams();
  const deleting = search.has('delete');
  return (
    <Card as="section" title={t('serial.title')} className="mt-10">
      <Form form={form} preventScrollReset className="grid gap-3">
        <Segmented
          name="status"
          label={t('serial.title')}
          hideLabel
          defaultValue={novel.status}
          options={serialStatuses.map((value) => ({ value, label: t(`novels:statuses.${value}`) }))}
          className="max-w-md"
        />
        <div>
          <Switch name="isActive" label={t('serial.on')} defaultChecked={novel.isActive} />
          <p className="type-small text-text-3">{t('serial.hint')}</p>
        </div>
        <Segmented
          name="passWaitHours"
          label={t('fields.passWaitHours')}
          defaultValue={String(novel.passWaitHours ?? '')}
          options={[
            { value: '', label: t('serial.noPasses') },
            ...passRules.waitHours.map((hours) => ({
              value: String(hours),
              label: t('serial.everyHours', { hours }),
            })),
          ]}
          className="max-w-md"
        />
        <TextField
          {...form.field('passExcluded', String(novel.passExcluded))}
          inputMode="numeric"
          label={t('fields.passExcluded')}
          hint={t('serial.passHint', passRules)}
          className="max-w-md"
        />
        <FormError failure={deleting ? undefined : failure} />
        <div className="flex flex-wrap justify-between gap-2">
          <Button type="submit" name="intent" value="serial" variant="ink">
            {t('serial.apply')}
          </Button>
          <ButtonLink to="?delete" preventScrollReset variant="quiet" icon={Trash2}>
            {t('dialogs.deleteNovel.title')}
          </ButtonLink>
        </div>
      </Form>
      {deleting && <FormDialog intent="deleteNovel" subject={novel.title} closeTo="." failure={failure} />}
    </Card>
  );
}
