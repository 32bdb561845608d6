import { after, day, dayOf } from '../time.ts';
import { weekdayOf, type Weekday } from './vocabulary.ts';

/** What the clocks of a time zone show at a moment, as YYYY-MM-DDTHH:MM. */
export function wallTimeOf(moment: Date, timeZone: string): string {
  return `${dayOf(moment, timeZone)}T${moment.toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' })}`;
}

/** As +09:00. It is asked for by name, since a date before 1000 or after 9999 does not print as one that parses. */
function offsetAt(moment: Date, timeZone: string): string {
  const text = moment.toLocaleTimeString('en-US', { timeZone, timeZoneName: 'longOffset' });
  return /[+-]\d\d:\d\d/.exec(text)?.[0] ?? 'Z';
}

/** An ISO time. Without an offset, it is what the clocks of the time zone show. */
export function momentOf(time: string, timeZone: string): Date {
  if (/(Z|[+-]\d\d:\d\d)$/.test(time)) return new Date(time);
  const wall = time.slice(0, 16);
  const correct = (guess: Date): Date => new Date(wall + offsetAt(guess, timeZone));
  // Twice, since the first guess can fall on the other side of a change to summer time.
  return correct(correct(new Date(`${wall}Z`)));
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
