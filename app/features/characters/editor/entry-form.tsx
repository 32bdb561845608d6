import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Button } from '#app/ui/button.tsx';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { DraftForm } from '#app/ui/draft-form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Select } from '#app/ui/select.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { cardEditLimits, keyLogics } from '#domain/characters/card-limits.ts';

type Entry = Outputs['cards']['details']['entries'][number];

interface EntryFormProps {
  entry?: Entry;
  /** Names its draft. */
  draft: string;
  /** A refused entry that is no longer in the list. */
  stranded?: Rejection;
}

/** One lorebook entry, folded. Without `entry`, it adds one. */
export function EntryForm({ entry, draft, stranded }: EntryFormProps): ReactElement {
  const { t } = useTranslation('cards');
  const form = useForm({ intent: 'entry', hidden: { ref: entry?.ref ?? '', draft }, once: true });
  const { pending, values: typed = stranded?.values, failure = stranded?.failure } = form;
  const list = (name: 'keys' | 'secondary_keys'): ReactElement => (
    <TextField
      name={name}
      label={t(`fields.${name}`)}
      hint={t(`hints.${name}`)}
      defaultValue={typed?.[name] ?? entry?.[name].join(', ')}
    />
  );
  return (
    <details open={failure ? true : undefined} className="rounded-control border px-4">
      <summary className="truncate py-3 type-label">
        {entry ? entry.keys.join(', ') || t('fields.constant') : t('lore.add')}{' '}
        {entry?.enabled === false && <Badge>{t('lore.off')}</Badge>}
      </summary>
      <DraftForm form={form} name={draft} preventScrollReset className="grid gap-3 pb-4">
        {entry &&
          [...entry.keys, ...entry.secondary_keys].map((key, index) => (
            <input key={index} type="hidden" name="storedKey" value={key} />
          ))}
        {list('keys')}
        {list('secondary_keys')}
        <Select name="logic" label={t('fields.logic')} defaultValue={typed?.logic ?? entry?.logic}>
          {keyLogics.map((logic) => (
            <option key={logic} value={logic}>
              {t(`logic.${logic}`)}
            </option>
          ))}
        </Select>
        <TextArea
          name="content"
          label={t('fields.content')}
          limit={cardEditLimits.text.max}
          defaultValue={typed?.content ?? entry?.content}
        />
        <div className="flex flex-wrap gap-x-6">
          <Checkbox
            name="enabled"
            label={t('fields.enabled')}
            defaultChecked={typed ? 'enabled' in typed : (entry?.enabled ?? true)}
          />
          <Checkbox
            name="constant"
            label={t('fields.constant')}
            defaultChecked={typed ? 'constant' in typed : entry?.constant}
          />
        </div>
        {failure && <Notice tone="danger">{failure.message}</Notice>}
        <div className="flex gap-2">
          <Button type="submit" variant="ink" className="flex-1" pending={pending}>
            {t('lore.save')}
          </Button>
          {entry && (
            <Button type="submit" name="remove" value="1" icon={Trash2}>
              {t('lore.remove')}
            </Button>
          )}
        </div>
      </DraftForm>
    </details>
  );
}
