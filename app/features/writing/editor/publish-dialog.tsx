import type { ReactElement } from 'react';
import { PublishWarnings, type Warnings } from '#app/features/novels/studio/episode-dialogs.tsx';
import { PriceFields } from '#app/features/novels/studio/price-fields.tsx';
import type { Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useSite } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Segmented } from '#app/ui/segmented.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { wallTimeOf } from '#domain/novels/schedule.ts';

export interface PublishData {
  episode: Outputs['studio']['episodes']['get'];
  /** Its own price, or for a draft that of the latest published episode. */
  price: number;
  warnings: Warnings;
}

export function PublishDialog({
  episode,
  price,
  warnings,
  rejection,
}: PublishData & { rejection?: Rejection }): ReactElement {
  const { t } = useTranslation(['editor', 'studio']);
  const form = useForm();
  const { timeZone } = useSite();
  const { status, scheduledAt, draft } = episode;
  const { failure, values } = rejection ?? {};
  const action = status === 'published' ? 'update' : 'publish';
  const waits = scheduledAt !== null || warnings.some(({ code }) => code === 'scheduledBefore');
  return (
    <Dialog
      title={t(`publish.${action}Title`)}
      description={draft.title || t('studio:untitled')}
      closeTo=".."
    >
      <Form form={form} className="group/publish grid gap-5">
        <input type="hidden" name="version" value={draft.version} />
        <PublishWarnings warnings={warnings} />
        <PriceFields price={price} rejection={rejection} />
        {action === 'publish' && (
          <>
            <Segmented
              name="when"
              label={t('publish.when')}
              defaultValue={values?.when ?? (waits ? 'later' : 'now')}
              options={[
                { value: 'now', label: t('publish.now') },
                { value: 'later', label: t('publish.later') },
              ]}
            />
            <TextField
              type="datetime-local"
              name="at"
              label={t('studio:fields.at')}
              hint={t('publish.laterHint', { timeZone })}
              defaultValue={
                values?.at ?? (scheduledAt ? wallTimeOf(new Date(scheduledAt), timeZone) : episode.nextSlot)
              }
              error={failure?.fields.at}
              className="group-has-[[value=now]:checked]/publish:hidden"
            />
          </>
        )}
        {draft.isAiAssisted && <Notice tone="ai">{t('publish.aiLabel')}</Notice>}
        <FormError failure={failure} />
        <Button type="submit" variant="red" size="lg" pending={form.pending}>
          <span className="group-has-[[value=later]:checked]/publish:hidden">{t(`actions.${action}`)}</span>
          <span className="hidden group-has-[[value=later]:checked]/publish:inline">
            {t('publish.schedule')}
          </span>
        </Button>
      </Form>
    </Dialog>
  );
}
