import { useCallback, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { mutate } from '#app/lib/call.ts';

const everyMs = 5000;

interface Autosave<Input> {
  /** Undefined leaves nothing to save, as when the form is empty or has been sent. */
  changed: (input: Input | undefined) => void;
  /** Says how the last save went. */
  note?: string;
}

/** Sends a form's latest state to `procedure` while it is filled in, and on leaving. */
export function useAutosave<Input extends object>(procedure: string): Autosave<Input> {
  const { t } = useTranslation(['studio', 'common']);
  const unsaved = useRef<Input>();
  const [note, setNote] = useState<string>();

  const save = useCallback(async () => {
    const input = unsaved.current;
    if (!input) return;
    const { data, failure } = await mutate(procedure, input);
    if (data && unsaved.current === input) unsaved.current = undefined;
    setNote(data ? t('drafts.saved') : (failure?.message ?? t('common:ui.offline')));
  }, [procedure, t]);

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

  return { note, changed: (input) => void (unsaved.current = input) };
}
