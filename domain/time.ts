export const second = 1000;
export const minute = 60 * second;
export const hour = 60 * minute;
export const day = 24 * hour;

export function after(start: Date, milliseconds: number): Date {
  return new Date(start.getTime() + milliseconds);
}

const dayFormats = new Map<string, Intl.DateTimeFormat>();

/** The calendar day, as YYYY-MM-DD, on which a moment falls in a time zone. */
export function dayOf(moment: Date, timeZone: string): string {
  const format = dayFormats.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { timeZone });
  dayFormats.set(timeZone, format);
  return format.format(moment);
}

/** Whole years between two YYYY-MM-DD days (만 나이). */
export function ageOn(birthDate: string, today: string): number {
  const years = Number(today.slice(0, 4)) - Number(birthDate.slice(0, 4));
  return today.slice(5) < birthDate.slice(5) ? years - 1 : years;
}

/** Days are YYYY-MM-DD. */
export function addDays(start: string, count: number): string {
  return new Date(Date.parse(start) + count * day).toISOString().slice(0, 10);
}

/** So many days in order, of which `last` is the last. */
export function daysUpTo(last: string, count: number): string[] {
  return Array.from({ length: count }, (_unused, index) => addDays(last, index + 1 - count));
}
