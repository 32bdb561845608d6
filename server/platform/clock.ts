import { dayOf, minute } from '#domain/time.ts';

export interface Clock {
  now(): Date;
  /** YYYY-MM-DD in the site's time zone. */
  today(): string;
}

/** Tests pass their own `now` to move time. */
export function createClock(timeZone: string, now: () => Date = () => new Date()): Clock {
  // Formatting a date is slow, and no time zone starts a day in the middle of a minute.
  let known = { minutes: Number.NaN, today: '' };
  function today(): string {
    const moment = now();
    const minutes = Math.floor(moment.getTime() / minute);
    if (minutes !== known.minutes) known = { minutes, today: dayOf(moment, timeZone) };
    return known.today;
  }
  return { now, today };
}
