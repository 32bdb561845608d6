import { day, dayOf } from '#domain/time.ts';

/** Calendar days counted from 1970, both ends included. */
export interface Period {
  from: number;
  to: number;
}

export type Unit = 'day' | 'weekend' | 'week' | 'month' | 'year';

/** A month or day past the end rolls over, as in `Date`. */
export function dayNumber(year: number, month: number, date: number): number {
  return Date.UTC(year, month - 1, date) / day;
}

export function partsOf(dayCount: number): { year: number; month: number; daysSinceMonday: number } {
  const date = new Date(dayCount * day);
  return {
    year: date.getUTCFullYear(),
    month: date.getUTCMonth() + 1,
    daysSinceMonday: (date.getUTCDay() + 6) % 7,
  };
}

export function months(year: number, first: number, count = 1): Period {
  return { from: dayNumber(year, first, 1), to: dayNumber(year, first + count, 0) };
}

export function oneDay(dayCount: number): Period {
  return { from: dayCount, to: dayCount };
}

/** The whole day, weekend, week, month or year that lies `steps` of them away from today's. */
export function shifted(today: number, unit: Unit, steps: number): Period {
  const { year, month, daysSinceMonday } = partsOf(today);
  const monday = today - daysSinceMonday + 7 * steps;
  switch (unit) {
    case 'day':
      return oneDay(today + steps);
    case 'weekend':
      return { from: monday + 5, to: monday + 6 };
    case 'week':
      return { from: monday, to: monday + 6 };
    case 'month':
      return months(year, month + steps);
    case 'year':
      return months(year + steps, 1, 12);
  }
}

export function localDay(moment: Date, timeZone: string): number {
  return Date.parse(dayOf(moment, timeZone)) / day;
}

export function lengthOf({ from, to }: Period): number {
  return to - from + 1;
}

// Words are indexed in lower case, so these capitals cannot meet one.
function monthTerm(dayCount: number): string {
  const { year, month } = partsOf(dayCount);
  return `M${year}-${month}`;
}

/** What to look up for a period: its days up to a week, and beyond that its months. */
export function periodTerms(period: Period): string[] {
  const days = Array.from({ length: lengthOf(period) }, (_, index) => period.from + index);
  return days.length <= 7 ? days.map((dayCount) => `D${dayCount}`) : [...new Set(days.map(monthTerm))];
}

/** What to index for a period, so that a question about its month finds it too. */
export function periodAndMonthTerms(period: Period): string[] {
  return [...periodTerms(period), monthTerm(period.from)];
}
