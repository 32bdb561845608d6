import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { olderThan, type Page } from '#server/platform/paging.ts';

/** A descending keyset order, for a list that can be sorted by a time or by a count. */
export interface Ordering {
  key: SQLWrapper;
  /** A row's cursor. Select it as `position`. */
  position: SQL<string>;
  after(cursor: string | undefined): SQL | undefined;
}

export function byTime(key: AnyPgColumn, id: AnyPgColumn): Ordering {
  return {
    key,
    position: sql`(extract(epoch from ${key}) * 1000)::bigint || '_' || ${id}`,
    after: (cursor) => olderThan(cursor, key, id),
  };
}

export function byNumber(key: SQLWrapper, id: AnyPgColumn): Ordering {
  return {
    key,
    position: sql`${key} || '_' || ${id}`,
    after(cursor) {
      const [value, lastId] = cursor?.split('_') ?? [];
      return value ? sql`(${key}, ${id}) < (${value}::bigint, ${lastId}::uuid)` : undefined;
    },
  };
}

/** Takes rows fetched with a limit of `size + 1`. */
export function pageFrom<Row extends { position: string }, Item>(
  rows: Row[],
  size: number,
  toItem: (row: Row) => Item,
): Page<Item> {
  return {
    items: rows.slice(0, size).map(toItem),
    nextCursor: rows.length > size ? (rows[size - 1]?.position ?? null) : null,
  };
}
