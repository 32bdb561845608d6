import { useEffect } from 'react';
import type { Inputs, Outputs } from '#app/lib/api.ts';
import { mutate } from '#app/lib/call.ts';
import { isOffline } from '#app/lib/connection.ts';

// What a member has read waits in the browser until the server has it, so being offline or closing the tab loses none.

type Answer = Outputs['reading']['savePosition'];
type Step = { episodeId: string; place?: Omit<Inputs['reading']['savePosition'], 'episodeId'> };
type Waiting = Step & { at: number };

const retryMs = 15_000;
const prefixOf = (userId: string): string => `inyeon:read:${userId}:`;

/** A browser may refuse storage. Progress is then sent once, and not kept. */
function inStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

async function send(key: string, waiting: Waiting): Promise<Answer | undefined> {
  const { episodeId, place, at } = waiting;
  const input = { episodeId, agoMs: Math.max(0, Date.now() - at) };
  const { data, failure } = await (place
    ? mutate('reading.savePosition', { ...input, ...place })
    : mutate('reading.open', input));
  const isRefused = failure && failure.status < 500 && ![401, 429].includes(failure.status);
  if (data || isRefused)
    inStorage((storage) => storage.getItem(key) === JSON.stringify(waiting) && storage.removeItem(key));
  return data && 'newer' in data ? data : undefined;
}

/** Reports that an episode was opened or, with a place, how far it has been read. */
export function report(userId: string, step: Step): Promise<Answer | undefined> {
  const key = `${prefixOf(userId)}${step.episodeId}:${step.place ? 'place' : 'open'}`;
  const waiting = { ...step, at: Date.now() };
  inStorage((storage) => storage.setItem(key, JSON.stringify(waiting)));
  return send(key, waiting);
}

/** Sends what is still waiting, from whichever page is open. */
export function useLateProgress(userId: string | undefined): void {
  useEffect(() => {
    if (!userId) return;
    function sendAll(): void {
      if (!userId || isOffline()) return;
      inStorage((storage) => {
        for (const key of Object.keys(storage).filter((name) => name.startsWith(prefixOf(userId))))
          void send(key, JSON.parse(storage.getItem(key) ?? '') as Waiting);
      });
    }
    sendAll();
    const timer = setInterval(sendAll, retryMs);
    window.addEventListener('online', sendAll);
    return () => {
      clearInterval(timer);
      window.removeEventListener('online', sendAll);
    };
  }, [userId]);
}
