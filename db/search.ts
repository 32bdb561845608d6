import { and, sql, type Placeholder, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { searchQuery } from '#domain/search/index.ts';

interface Search {
  id: AnyPgColumn;
  terms: AnyPgColumn;
  /** As it was typed, or a slot for what `searchQuery` makes of that. */
  query: string | Placeholder;
  /** It may name the searched table alone. */
  where: SQL | undefined;
  orderBy: SQL[];
  limit: number;
}

const rowsTriedInOrder = 1000;

/**
 * Whether a row is among the first matches. The planner takes a word's letter pairs for independent, so it believes a
 * common word to be rare, and fetches every match to sort them. This walks the order's own index for a while first,
 * which fills the page when the word is common, and asks the search index only when it did not.
 */
export function amongFirstMatches({ id, terms, query: typed, where, orderBy, limit }: Search): SQL {
  const query = typeof typed === 'string' ? searchQuery(typed) : typed;
  if (query === undefined) return sql`false`;
  const first = (condition: SQL | undefined, count: number): SQL =>
    sql`from ${id.table} where ${condition ?? sql`true`} order by ${sql.join(orderBy, sql`, `)} limit ${count}`;
  const matches = sql`${terms} @@ ${query}::tsquery`;
  return sql`${id} = any((
    with near as materialized (
      select id from (select ${id} as id, ${terms} as terms ${first(where, rowsTriedInOrder)}) tried
      where terms @@ ${query}::tsquery limit ${limit}
    )
    select case when count(*) = ${limit} then array_agg(id) else array(select ${id} ${first(and(where, matches), limit)}) end
    from near
  )::uuid[])`;
}
