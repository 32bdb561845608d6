import { day, hour, minute } from '../time.ts';

const buckets = [
  ['none', 5 * minute],
  ['minutes', 30 * minute],
  ['hour', 2 * hour],
  ['hours', 12 * hour],
  ['day', 2 * day],
  ['days', 7 * day],
  ['weeks', 30 * day],
] as const;

export type Absence = (typeof buckets)[number][0] | 'months';

/** How long the user has been away, as a greeting would put it. */
export function absenceOf(milliseconds: number): Absence {
  return buckets.find(([, under]) => milliseconds < under)?.[0] ?? 'months';
}
