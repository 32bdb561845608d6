import { setMaxListeners } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { afterCommit } from '#db/transactions.ts';
import type { Log } from './log.ts';

/** Work that outlives the request which began it. */
export interface Tasks {
  /** Starts once the open transaction has committed. */
  run(name: string, work: () => Promise<unknown>): void;
  /** Fires when the process is stopping and will wait no longer. */
  stopping: AbortSignal;
  idle(): Promise<void>;
  /** Gives running work `graceMs` to finish, then aborts it and waits for it to clean up. */
  stop(graceMs: number): Promise<void>;
}

export function createTasks(log: Log): Tasks {
  const running = new Set<Promise<unknown>>();
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);

  async function idle(): Promise<void> {
    while (running.size > 0) await Promise.all(running);
  }

  return {
    stopping: controller.signal,
    idle,
    run(name, work) {
      afterCommit(() => {
        const task = work()
          .catch((error: unknown) => log.error({ error, task: name }, 'task failed'))
          .finally(() => running.delete(task));
        running.add(task);
      });
    },
    async stop(graceMs) {
      await Promise.race([idle(), delay(graceMs, undefined, { ref: false })]);
      controller.abort();
      await idle();
    },
  };
}
