import { sql, type SQL } from 'drizzle-orm';
import { customType, timestamp, type AnyPgColumn, type PgTimestampBuilderInitial } from 'drizzle-orm/pg-core';

/** Milliseconds, like a JavaScript date, so that a page cursor names a row exactly. Always set from the clock. */
export function moment(): PgTimestampBuilderInitial<''> {
  return timestamp({ withTimezone: true, precision: 3, mode: 'date' });
}

/** The body of a check constraint. The values are our own constants. */
export function oneOf(column: AnyPgColumn, values: readonly string[]): SQL {
  return sql`${column} in (${sql.raw(values.map((value) => `'${value}'`).join(', '))})`;
}

export const tsvector = customType<{ data: string }>({ dataType: () => 'tsvector' });
