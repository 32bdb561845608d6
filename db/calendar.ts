import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { addDays } from '#domain/time.ts';

/** The moment at which a YYYY-MM-DD day begins in a time zone. */
export function startOfDay(day: string, timeZone: string): SQL {
  return sql`(${day}::date::timestamp at time zone ${timeZone})`;
}

/** The YYYY-MM-DD day on which a moment falls in a time zone. Group by its position, since it has a parameter. */
export function dayIn(moment: SQLWrapper, timeZone: string): SQL<string> {
  return sql`(${moment} at time zone ${timeZone})::date::text`;
}

export function isOnDay(moment: SQLWrapper, day: string, timeZone: string): SQL {
  return sql`(${moment} >= ${startOfDay(day, timeZone)} and ${moment} < ${startOfDay(addDays(day, 1), timeZone)})`;
}
