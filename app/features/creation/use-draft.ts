import { useNavigation } from '@remix-run/react';
import { useEffect, useState } from 'react';
import type { Draft } from './steps.ts';

const saveAfterMs = 600;
const storageKey = 'inyeon-wizard';

/** What is typed but not yet on the server waits here, so that even an instant reload loses nothing. */
function withStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(sessionStorage);
  } catch {
    // Some browsers refuse storage. The draft is still saved, a moment later.
    return undefined;
  }
}

interface DraftState {
  draft: Draft;
  /** Changes when the inputs must take their values from `draft` again. */
  isRestored: boolean;
  isSaved: boolean;
  change: (draft: Draft) => void;
}

export function useDraft(stored: Draft): DraftState {
  const [state, setState] = useState({ draft: stored, isRestored: false, isSaved: true });
  const { draft, isSaved } = state;
  const isPosting = useNavigation().formMethod === 'POST';

  useEffect(() => {
    const unsaved = withStorage(
      (storage) => JSON.parse(storage.getItem(storageKey) ?? 'null') as Draft | null,
    );
    if (unsaved) setState({ draft: unsaved, isRestored: true, isSaved: false });
  }, []);

  useEffect(() => {
    if (isSaved) return;
    const stop = new AbortController();
    function markSaved(): void {
      withStorage((storage) => storage.removeItem(storageKey));
      setState((now) => ({ ...now, isSaved: true }));
    }
    // A post carries the whole draft, and a late save could undo what it does.
    if (isPosting) return markSaved();
    withStorage((storage) => storage.setItem(storageKey, JSON.stringify(draft)));
    async function save(): Promise<void> {
      const request = { method: 'POST', body: new URLSearchParams(draft) };
      const response = await fetch('/character/draft', request).catch(() => undefined);
      if (response?.ok && !stop.signal.aborted) markSaved();
    }
    const timer = setTimeout(() => void save(), saveAfterMs);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [draft, isSaved, isPosting]);

  return { ...state, change: (next) => setState((now) => ({ ...now, draft: next, isSaved: false })) };
}
