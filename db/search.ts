import { and, sql, type Placeholder, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { searchQuery, unfinishedQuery } from '#domain/base/search/lexemes.ts';
import { typedPattern } from '#domain/base/search/typing.ts';

/** What is asked for, and what is tried when that finds nothing. */
export interface Queries<Value = string> {
  /** Null when nothing that was typed can be searched for, which matches no row. */
  words: Value | null;
  unfinished: Value | null;
}

export function queriesOf(typed: string | undefined = ''): Queries {
  const words = searchQuery(typed) ?? null;
  return { words, unfinished: words && (unfinishedQuery(typed) ?? null) };
}

/** For a filter with no index: whether the text holds what was typed, whose last syllable may be unfinished. */
export function holdsTyped(text: SQLWrapper, typed: string): SQL {
  return sql`${text} ~* ${typedPattern(typed)}`;
}

interface Search {
  id: AnyPgColumn;
  terms: AnyPgColumn;
  /** As it was typed, or slots for what `queriesOf` makes of that. */
  query: string | Queries<Placeholder>;
  /** It may name the searched table alone. */
  where: SQL | undefined;
  orderBy: SQL[];
  limit: number;
}

/** For each row that is wanted. It fills the page when one row in forty has the word. */
const rowsTriedInOrder = 40;

/**
 * Whether a row is among the first matches. The planner takes a word's letter pairs for independent, so it believes a
 * common word to be rare, and fetches every match to sort them. This walks the order's own index for a while first,
 * which fills the page when the word is common, and asks the search index only when it did not.
 * The last syllable is taken for unfinished only when nothing else matches, or 소녀 would find every 소년.
 */
export function amongFirstMatches({ id, terms, query: typed, where, orderBy, limit }: Search): SQL {
  const query = typeof typed === 'string' ? queriesOf(typed) : typed;
  if (query.words === null) return sql`false`;
  const first = (condition: SQL | undefined, count: number): SQL =>
    sql`from ${id.table} where ${condition ?? sql`true`} order by ${sql.join(orderBy, sql`, `)} limit ${count}`;
  const matching = (words: Placeholder | string | null): SQL =>
    sql`array(select ${id} ${first(and(where, sql`${terms} @@ ${words}::tsquery`), limit)})`;
  return sql`${id} = any((
    with near as materialized (
      select id from (select ${id} as id, ${terms} as terms ${first(where, rowsTriedInOrder * limit)}) tried
      where terms @@ ${query.words}::tsquery limit ${limit}
    )
    select case when count(*) = ${limit} then array_agg(id) else coalesce(
      nullif(${matching(query.words)}, '{}'),
      case when ${query.unfinished}::tsquery is null then '{}' else ${matching(query.unfinished)} end
    ) end
    from near
  )::uuid[])`;
}
