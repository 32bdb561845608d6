import { dayOf } from '#domain/time.ts';

export interface Clock {
  now(): Date;
  /** YYYY-MM-DD in the site's time zone. */
  today(): string;
}

/** Tests pass their own `now` to move time. */
export function createClock(timeZone: string, now: () => Date = () => new Date()): Clock {
  return { now, today: () => dayOf(now(), timeZone) };
}
