import type { UserContext } from './context.ts';
import { AppError } from './errors.ts';

/** Runs a member's work when it is their turn. Work whose signal fires while it waits is never begun. */
export type Lanes = <Result>(
  memberId: string,
  work: () => Promise<Result>,
  signal?: AbortSignal,
) => Promise<Result>;

export const mostWaitingForMember = 30;

/** `size` pieces of work run at once, never two for one member. Members who wait take turns. */
export function createLanes(size: number): Lanes {
  const running = new Set<string>();
  const waiting = new Map<string, Set<() => void>>();

  function advance(): void {
    for (const [memberId, starts] of waiting) {
      const [start] = starts;
      if (!start) waiting.delete(memberId);
      else if (running.size < size && !running.has(memberId)) {
        running.add(memberId);
        starts.delete(start);
        start();
      }
    }
  }

  function turnOf(memberId: string, signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted();
    const starts = waiting.get(memberId) ?? new Set();
    if (starts.size >= mostWaitingForMember) throw new AppError('server.tooMuchAtOnce', { status: 429 });
    return new Promise((start, reject) => {
      waiting.set(memberId, starts.add(start));
      signal?.addEventListener('abort', () => starts.delete(start) && reject(signal.reason), { once: true });
      advance();
    });
  }

  return async (memberId, work, signal) => {
    await turnOf(memberId, signal);
    try {
      return await work();
    } finally {
      running.delete(memberId);
      const starts = waiting.get(memberId);
      // To the back of the line.
      if (starts && waiting.delete(memberId)) waiting.set(memberId, starts);
      advance();
    }
  };
}

/** For an export, or any read that is long enough to hold a connection or much memory. */
export function oneAtATime<Result>(
  { longReads, user }: UserContext,
  work: () => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  return longReads(user.id, work, signal);
}
