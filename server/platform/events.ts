import { EventEmitter, on } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import type { Connection } from '#db/connection.ts';
import { afterCommit } from '#db/transactions.ts';
import type { LiveEvent } from '#domain/events.ts';
import { second } from '#domain/time.ts';
import type { Services } from './context.ts';

export interface Events {
  /** Tells every instance, once the open transaction has committed. */
  publish(topic: string, event?: LiveEvent): Promise<void>;
  /** The same event on many topics. */
  publishEach(topics: string[], event?: LiveEvent): Promise<void>;
  /** Resolves once the other instances have been told of everything so far. */
  sent(): Promise<void>;
  /** Returns the function that stops listening. */
  listen(topic: string, listener: () => void): () => void;
  /** Everything published on the topics from this call on, until the signal fires. */
  subscribe(topics: string[], signal: AbortSignal): AsyncIterable<[LiveEvent | undefined]>;
}

interface Notification {
  from: string;
  topic: string;
  event?: LiveEvent;
}

const channel = 'inyeon';
const gatherMs = 20;
const mostTries = 4;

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

  const unsent = new Set<string>();
  let sending: Promise<void> | undefined;

  // A pooler or one connection can fail alone. If the database is away for longer, so are the listeners, who then look again.
  async function notify(payloads: string, tries = 1): Promise<unknown> {
    return connection
      .query('select pg_notify($1, value::text) from json_array_elements($2::text::json)', [
        channel,
        payloads,
      ])
      .catch(() => tries < mostTries && delay(second).then(() => notify(payloads, tries + 1)));
  }

  // Not in the transaction itself: PostgreSQL lets only one that notifies commit at a time.
  async function send(): Promise<void> {
    while (unsent.size > 0) {
      await delay(gatherMs);
      const payloads = `[${[...unsent].join()}]`;
      unsent.clear();
      await notify(payloads);
    }
    sending = undefined;
  }

  function publishEach(topics: string[], event?: LiveEvent): Promise<void> {
    afterCommit(() => {
      for (const topic of topics) {
        if (shared) unsent.add(JSON.stringify({ from: instance, topic, event } satisfies Notification));
        emitter.emit(topic, event);
      }
      if (unsent.size > 0) sending ??= send();
    });
    return Promise.resolve();
  }

  function listen(topic: string, listener: (event?: LiveEvent) => void): () => void {
    emitter.on(topic, listener);
    return () => emitter.off(topic, listener);
  }

  return {
    publish: (topic, event) => publishEach([topic], event),
    publishEach,
    sent: async () => sending,
    listen,
    subscribe(topics, signal) {
      const merged = new EventEmitter();
      const received = on(merged, 'event', { signal });
      const stops = topics.map((topic) => listen(topic, (event) => merged.emit('event', event)));
      signal.addEventListener('abort', () => stops.forEach((stop) => stop()));
      return received as AsyncIterable<[LiveEvent | undefined]>;
    },
  };
}

// In case a notification is lost with a connection.
const rereadMs = 3 * second;

/** Yields `read()` now, and again whenever the topic says that something changed, until the signal fires. */
export async function* watch<Value>(
  { events, tasks }: Services,
  topic: string,
  signal: AbortSignal,
  read: () => Promise<Value>,
): AsyncGenerator<Value> {
  const state = { changed: true, resume: (): void => undefined };
  function wake(): void {
    state.changed = true;
    state.resume();
  }
  const stopListening = events.listen(topic, wake);
  const timer = setInterval(wake, rereadMs);
  signal.addEventListener('abort', wake);
  try {
    while (!signal.aborted && !tasks.stopping.aborted) {
      if (state.changed) {
        state.changed = false;
        yield await read();
      } else {
        await new Promise<void>((resolve) => (state.resume = resolve));
      }
    }
  } finally {
    stopListening();
    clearInterval(timer);
    signal.removeEventListener('abort', wake);
  }
}
