import { sql, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { z } from 'zod';

/** Where the next page of a newest-first list begins: the last row's time in milliseconds, and its id. */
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

export function olderThan(position: string | undefined, time: AnyPgColumn, id: AnyPgColumn): SQL | undefined {
  if (position === undefined) return undefined;
  const [milliseconds, lastId] = position.split('_');
  return sql`(${time}, ${id}) < (${new Date(Number(milliseconds)).toISOString()}::timestamptz, ${lastId}::uuid)`;
}

/** Takes rows fetched with a limit of `size + 1`; the extra one only says that there is more. */
export function toPage<Row>(rows: Row[], size: number, positionOf: (row: Row) => [Date, string]): Page<Row> {
  const items = rows.slice(0, size);
  const last = items.at(-1);
  if (rows.length <= size || last === undefined) return { items, nextCursor: null };
  const [time, id] = positionOf(last);
  return { items, nextCursor: `${time.getTime()}_${id}` };
}
