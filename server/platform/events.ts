import { EventEmitter, on } from 'node:events';
import { sql } from 'drizzle-orm';
import type { Connection } from '#db/connection.ts';
import { afterCommit } from '#db/transactions.ts';
import type { LiveEvent } from '#domain/events.ts';

export interface Events {
  /** Tells every instance, once the open transaction has committed. */
  publish(topic: string, event?: LiveEvent): Promise<void>;
  /** Returns the function that stops listening. */
  listen(topic: string, listener: () => void): () => void;
  /** Everything published on the topic from this call on, until the signal fires. */
  subscribe(topic: string, signal: AbortSignal): AsyncIterable<[LiveEvent | undefined]>;
}

interface Notification {
  from: string;
  topic: string;
  event?: LiveEvent;
}

const channel = 'inyeon';

export function userTopic(userId: string): string {
  return `user:${userId}`;
}

export async function createEvents(connection: Connection, instance: string): Promise<Events> {
  const emitter = new EventEmitter().setMaxListeners(0);
  const shared = connection.kind === 'postgres';

  if (shared) {
    await connection.listen(
      channel,
      (payload) => {
        const { from, topic, event } = JSON.parse(payload) as Notification;
        if (from !== instance) emitter.emit(topic, event);
      },
      () => {
        // Whatever was sent while the connection was down is gone, so everyone looks again.
        for (const topic of emitter.eventNames())
          if (topic !== 'error') emitter.emit(topic, { type: 'connected' });
      },
    );
  }

  return {
    async publish(topic, event) {
      if (shared) {
        const payload = JSON.stringify({ from: instance, topic, event } satisfies Notification);
        await connection.db.execute(sql`select pg_notify(${channel}, ${payload})`);
      }
      afterCommit(() => emitter.emit(topic, event));
    },
    listen(topic, listener) {
      emitter.on(topic, listener);
      return () => emitter.off(topic, listener);
    },
    subscribe: (topic, signal) => on(emitter, topic, { signal }) as AsyncIterable<[LiveEvent | undefined]>,
  };
}
