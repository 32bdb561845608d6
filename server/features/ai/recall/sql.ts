import { sql, type SQL } from 'drizzle-orm';

/** A `text[]` of values that hold no spaces, as one parameter that both drivers send alike. */
export function listOf(values: (string | number)[]): SQL {
  return sql`string_to_array(${values.join(' ')}, ' ')`;
}
