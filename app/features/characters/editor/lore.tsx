import { useEffect, useState, type ReactElement } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { unsavedUnder } from '#app/lib/drafts/device.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import { cardEditLimits } from '#domain/characters/card-limits.ts';
import { UnusedList } from '../cards/unused-list.tsx';
import { EntryForm } from './entry-form.tsx';
import type { Edited } from './types.ts';

type AddedLore = Outputs['cards']['addLorebook'];

export function Lore({ character: { id }, card: { entries, entryCount }, page }: Edited): ReactElement {
  const { t } = useTranslation('cards');
  const result = useActionResult<() => Rejection | AddedLore>();
  const rejection = result && 'failure' in result ? result : undefined;
  const lorebook = useForm({ intent: 'lorebook', once: true });
  const hydrated = useHydrated();
  const holder = useViewer()?.id ?? '';
  const drafts = `lore:${id}:${page}:`;
  // An entry that has changed elsewhere is gone from the list, so its text comes back in a form for a new one.
  const isGone = (ref: string | undefined): boolean =>
    Boolean(ref) && !entries.some((entry) => entry.ref === ref);
  const stranded = isGone(rejection?.values.ref) ? rejection : undefined;
  const [unsaved, setUnsaved] = useState<string[]>([]);
  useEffect(() => setUnsaved(unsavedUnder(`${holder}:${drafts}`)), [holder, drafts, entries]);
  return (
    <>
      <h3 className="mb-2 type-label">{t('lore.title', { total: entryCount })}</h3>
      <div className="grid grid-cols-1 gap-2">
        {entries.map((entry, index) => (
          <EntryForm key={`${index}/${entry.ref}`} entry={entry} draft={drafts + entry.ref} />
        ))}
        <p className="flex justify-between empty:hidden">
          {page > 1 && <ButtonLink to={`?page=${page - 1}`}>{t('lore.previous')}</ButtonLink>}
          {page * cardEditLimits.entriesPerPage < entryCount && (
            <ButtonLink to={`?page=${page + 1}`} className="ml-auto">
              {t('lore.next')}
            </ButtonLink>
          )}
        </p>
        {hydrated && stranded && <Notice tone="danger">{stranded.failure.message}</Notice>}
        {unsaved.filter(isGone).map((ref) => (
          <EntryForm key={ref} draft={drafts + ref} />
        ))}
        <EntryForm key={entryCount} draft={`lore:${id}`} stranded={hydrated ? undefined : stranded} />
      </div>
      <Form form={lorebook} encType="multipart/form-data" preventScrollReset className="mt-6 grid gap-2">
        <TextField
          type="file"
          name="file"
          required
          label={t('lore.file')}
          error={lorebook.failure?.message}
        />
        <Button type="submit">{t('lore.import')}</Button>
        {result && 'unused' in result && (
          <>
            <Notice tone="success">{t('lore.added', { count: result.added })}</Notice>
            <UnusedList parts={result.unused} />
          </>
        )}
      </Form>
    </>
  );
}
