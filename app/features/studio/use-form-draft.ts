import { useCallback, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Inputs } from '#app/lib/api.ts';
import { mutate } from '#app/lib/call.ts';
import type { NovelFields } from './novel-fields.ts';

const everyMs = 5000;

/** Saves a new novel's form as a draft while it is filled in, and on leaving. `note` says how that went. */
export function useFormDraft(id: string): { changed: (fields: NovelFields) => void; note?: string } {
  const { t } = useTranslation(['studio', 'common']);
  const unsaved = useRef<NovelFields>();
  const [note, setNote] = useState<string>();

  const save = useCallback(async () => {
    const fields = unsaved.current;
    if (!fields || `${fields.title}${fields.description}`.trim() === '') return;
    const input: Inputs['studio']['novelDrafts']['save'] = { id, fields };
    const { data, failure } = await mutate('studio.novelDrafts.save', input);
    if (data && unsaved.current === fields) unsaved.current = undefined;
    setNote(data ? t('drafts.saved') : (failure?.message ?? t('common:ui.offline')));
  }, [id, t]);

  useEffect(() => {
    const saveNow = (): void => void save();
    const timer = setInterval(saveNow, everyMs);
    window.addEventListener('pagehide', saveNow);
    return () => {
      clearInterval(timer);
      window.removeEventListener('pagehide', saveNow);
      saveNow();
    };
  }, [save]);

  return { note, changed: (fields) => void (unsaved.current = fields) };
}
