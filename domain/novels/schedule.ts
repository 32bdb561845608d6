import { after, day, dayOf } from '../time.ts';
import { weekdayOf, type Weekday } from './vocabulary.ts';

/** What the clocks of a time zone show at a moment, as YYYY-MM-DDTHH:MM. */
export function wallTimeOf(moment: Date, timeZone: string): string {
  return `${dayOf(moment, timeZone)}T${moment.toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' })}`;
}

/** An ISO time. Without an offset, it is what the clocks of the time zone show. */
export function momentOf(time: string, timeZone: string): Date {
  if (/(Z|[+-]\d\d:\d\d)$/.test(time)) return new Date(time);
  const wanted = Date.parse(`${time.slice(0, 16)}Z`);
  const correct = (guess: Date): Date => after(guess, wanted - Date.parse(`${wallTimeOf(guess, timeZone)}Z`));
  // Twice, since the first guess can fall on the other side of a change to summer time.
  return correct(correct(new Date(wanted)));
}

/** The serial's first regular time after a moment, as a wall time. On a free schedule, any day will do. */
export function nextSlot(
  { publishDays, publishTime }: { publishDays: readonly Weekday[]; publishTime: string },
  since: Date,
  timeZone: string,
): string {
  const earliest = wallTimeOf(since, timeZone);
  for (let date = new Date(earliest.slice(0, 10)); ; date = after(date, day)) {
    const candidate = dayOf(date, 'UTC');
    const isRegular = publishDays.length === 0 || publishDays.includes(weekdayOf(candidate));
    if (isRegular && `${candidate}T${publishTime}` > earliest) return `${candidate}T${publishTime}`;
  }
}
