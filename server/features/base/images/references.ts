import { sql, type SQL } from 'drizzle-orm';
import type { Db } from '#db/connection.ts';
import { storedImages } from '#db/schema/base/images.ts';
import { undos } from '#db/schema/base/undo.ts';
import { queryRows } from '#db/sql.ts';
import { groupBy } from '#domain/group-by.ts';

/** Tables that keep no picture alive. Every other is searched, so that a new one cannot be overlooked. */
export const unsearchedTables = [
  'stored_images',
  // Records of what happened, which outlive it.
  ...['admin_log', 'analytics_events', 'journal', 'entries', 'holds', 'model_calls'],
  // Long, and words alone.
  ...['messages', 'recall_items', 'recall_postings', 'bible_passages', 'episode_views'],
  // Their pictures are listed in `novel_images` and `episode_images`.
  ...['episode_drafts', 'episode_revisions', 'episode_texts'],
];

/** Every column that could hold a picture's hash, whole or inside JSON, a list or an address. */
export function textColumns(db: Db): Promise<{ table: string; column: string }[]> {
  return queryRows(
    db,
    sql`select relname as "table", attname as "column" from pg_class join pg_attribute on attrelid = pg_class.oid
      where relnamespace = 'public'::regnamespace and relkind = 'r' and attnum > 0 and not attisdropped
        and format_type(atttypid, null) ~ '^(text|char|json)'
      order by 1, 2`,
  );
}

/** Those of the candidates that no row names. One query, so a picture that moves between tables is not missed. */
export async function unusedAmong(db: Db, candidates: SQL | undefined): Promise<string[]> {
  const columns = (await textColumns(db)).filter(({ table }) => !unsearchedTables.includes(table));
  const searches = [...groupBy(columns, ({ table }) => table)].map(([table, own]) => {
    const names = own.map(({ column }) => sql.identifier(column));
    return sql`select (regexp_matches(concat_ws(' ', ${sql.join(names, sql`, `)}), '[0-9a-f]{64}(?![0-9a-f])', 'g'))[1]
      from ${sql.identifier(table)}`;
  });
  const unused = await queryRows<{ hash: string }>(
    db,
    sql`select hash from (
        select hash from ${storedImages} where ${candidates} except (${sql.join(searches, sql` union all `)})
      ) unnamed
      where not exists (select from ${undos} where position(hash::bytea in decode(${undos.saved}, 'base64')) > 0)`,
  );
  return unused.map(({ hash }) => hash);
}
