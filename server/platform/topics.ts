import type { Services } from './context.ts';

export interface Listener {
  topic: object;
  hear(services: Services, news: unknown): Promise<void>;
}

/** How a feature tells others, which it cannot import, that something happened. */
export interface Topic<News> {
  /** Runs every listener in the open transaction. None refuses: a rule that can is a plain call before this. */
  announce(services: Services, news: News): Promise<void>;
  /** For a feature's `listeners`. Slow work belongs in a job that the listener enqueues. */
  listener(hear: (services: Services, news: News) => Promise<void>): Listener;
}

export function defineTopic<News>(): Topic<News> {
  const topic: Topic<News> = {
    async announce(services, news) {
      for (const listener of services.listeners)
        if (listener.topic === topic) await listener.hear(services, news);
    },
    listener: (hear) => ({ topic, hear }),
  };
  return topic;
}
