import { asc, desc, is, sql, type SQL } from 'drizzle-orm';
import { PgText, PgTimestamp, PgUUID, type AnyPgColumn } from 'drizzle-orm/pg-core';
import { z } from 'zod';
import { AppError } from './errors.ts';

/** The cursor of most lists: the last row's time in milliseconds or its count, and its id. */
export const cursor = z.string().regex(/^\d{1,13}_[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/);

/** The input of a list that takes nothing else. */
export const pageInput = z.object({ cursor: cursor.optional() }).default({});

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; nextCursor: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}

/** A column that holds a time, a number or an id, or a sum that gives a whole number. The first may be a text. */
export type Key = AnyPgColumn | SQL;

export interface Keyset {
  /** The rows that follow the cursor. */
  where: SQL | undefined;
  order: SQL[];
  /** One row more than a page, which only says that another follows. */
  limit: number;
  of<Row>(rows: Row[], keysOf: (row: Row) => unknown[]): Page<Row>;
}

const isText = (key: Key): boolean => is(key, PgText);

/** Code point order is 가나다 order, and is the same on every database. */
const caseless = (text: unknown): SQL => sql`lower(${text}::text) collate "C"`;

function valueOf(key: Key, written = ''): SQL {
  if (isText(key)) {
    if (!written.includes('\0')) return caseless(written);
  } else if (is(key, PgUUID)) {
    if (z.guid().safeParse(written).success) return sql`${written}::uuid`;
  } else if (is(key, PgTimestamp)) {
    if (/^\d{1,13}$/.test(written)) return sql`${new Date(Number(written)).toISOString()}::timestamptz`;
  } else if (/^\d{1,15}$/.test(written)) return sql`${written}::bigint`;
  throw new AppError('characters.badCursor', { field: 'cursor' });
}

/** One page of a list, greatest keys first unless `ascending`. A cursor is the last row's keys, joined by `_`. */
export function keyset(
  keys: Key[],
  { cursor, size, ascending }: { cursor?: string | number; size: number; ascending?: boolean },
): Keyset {
  const sorted = keys.map((key) => (isText(key) ? caseless(key) : key));
  const parts = cursor?.toString().split('_');
  // A text may hold the separator itself.
  const written = parts && [parts.splice(0, parts.length - keys.length + 1).join('_'), ...parts];
  const last = written && keys.map((key, at) => valueOf(key, written[at]));
  return {
    where: last && sql`${sorted} ${sql.raw(ascending ? '>' : '<')} ${last}`,
    order: sorted.map(ascending ? asc : desc),
    limit: size + 1,
    of(rows, keysOf) {
      const end = rows.length > size ? rows[size - 1] : undefined;
      const values = end && keysOf(end).map((value) => (value instanceof Date ? value.getTime() : value));
      return { items: rows.slice(0, size), nextCursor: values ? values.join('_') : null };
    },
  };
}
