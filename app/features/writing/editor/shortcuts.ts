import { useEffect } from 'react';
import type { EpisodeAutosave } from './saving/use-draft.ts';

type Keys = Pick<KeyboardEvent, 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey' | 'key' | 'code'>;

/** The letter pressed with Ctrl or Cmd. On a Korean layout the B key says ㅠ, so its place counts instead. */
export function shortcutOf({ ctrlKey, metaKey, altKey, shiftKey, key, code }: Keys): string | undefined {
  if (!(ctrlKey || metaKey) || altKey || shiftKey) return undefined;
  return (/^[a-z]$/i.test(key) ? key : /^Key(.)$/.exec(code)?.[1])?.toLowerCase();
}

/** Save and find, from anywhere on the editor's page but a dialog. */
export function useShortcuts(autosave: EpisodeAutosave, setFinding: (finding: boolean) => void): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = shortcutOf(event);
      if ((key !== 's' && key !== 'f') || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      if (key === 's') void autosave.save();
      else {
        setFinding(true);
        document.querySelector<HTMLInputElement>('main [role=search] input')?.select();
      }
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [autosave, setFinding]);
}
