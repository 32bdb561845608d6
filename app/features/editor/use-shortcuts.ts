import { useEffect } from 'react';
import type { EpisodeAutosave } from './saving/use-draft.ts';
import { shortcutOf } from './text/shortcut.ts';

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
