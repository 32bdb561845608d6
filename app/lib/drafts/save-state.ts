import { createStore, type Store } from '#app/ui/store.ts';
import type { Failure } from '#domain/failure.ts';

type SaveStatus = 'idle' | 'saving' | 'saved' | 'error';

/** Why the server does not have the latest text. */
type Problem =
  | { kind: 'offline' | 'signedOut' }
  | { kind: 'refused' | 'failed'; message: string }
  | { kind: 'conflict'; version: number };

interface SaveState {
  status: SaveStatus;
  savedAt: number;
  problem?: Problem;
  /** Unsaved text was found on this device, and put back. */
  recovered?: boolean;
  /** The server has taken a save from this page. */
  isOnServer?: boolean;
  /** The browser would not store the last local version. */
  noLocalCopy?: boolean;
}

const shownForMs: Partial<Record<SaveStatus, number>> = { saved: 2000, error: 3000 };

export interface SaveStore extends Store<SaveState> {
  /** `saved` and `error` go back to `idle` by themselves. */
  show: (change: Partial<SaveState>) => void;
}

export function createSaveStore(savedAt: number): SaveStore {
  const store = createStore<SaveState>({ status: 'idle', savedAt });
  let timer: number | undefined;

  function show(change: Partial<SaveState>): void {
    store.update((state) => ({ ...state, ...change }));
    if (!change.status) return;
    clearTimeout(timer);
    const duration = shownForMs[change.status];
    if (duration) timer = window.setTimeout(() => show({ status: 'idle' }), duration);
  }

  return { ...store, show };
}

export function problemOf(failure: Failure | undefined): Problem {
  if (failure?.status === 500) return { kind: 'failed', message: failure.message };
  if (!failure || failure.status > 500 || failure.status === 429) return { kind: 'offline' };
  return failure.status === 401 ? { kind: 'signedOut' } : { kind: 'refused', message: failure.message };
}
