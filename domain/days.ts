import { day } from './time.ts';

/** Days are YYYY-MM-DD. */
export function addDays(start: string, count: number): string {
  return new Date(Date.parse(start) + count * day).toISOString().slice(0, 10);
}

/** So many days in order, of which `last` is the last. */
export function daysUpTo(last: string, count: number): string[] {
  return Array.from({ length: count }, (_unused, index) => addDays(last, index + 1 - count));
}
