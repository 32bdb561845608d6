import { sql } from 'drizzle-orm';
import { queryRows } from '#db/sql.ts';
import { imageWidths } from '#domain/images.ts';
import type { Services } from '#server/platform/context.ts';
import { keyOf } from './store.ts';

/**
 * Equal pictures share a file, so one is removed only when no row names it. Rows do so in a column called `hash`
 * or `…_hash`, found here from the database itself so that a new table cannot be overlooked.
 */
export async function removeUnusedImages({ db, files }: Services, hashes: string[]): Promise<void> {
  const unused = new Set(hashes);
  if (unused.size === 0) return;
  const columns = await queryRows<{ table_name: string; column_name: string }>(
    db,
    sql`select table_name, column_name from information_schema.columns
      where table_schema = 'public' and data_type = 'text' and column_name ~ '(^|_)hash$' and column_name <> 'request_hash'`,
  );
  for (const { table_name: table, column_name: name } of columns) {
    const column = sql.identifier(name);
    const used = await queryRows<{ hash: string }>(
      db,
      sql`select distinct ${column} as hash from ${sql.identifier(table)} where ${column} = any(string_to_array(${hashes.join()}, ','))`,
    );
    for (const { hash } of used) unused.delete(hash);
  }
  for (const hash of unused)
    for (const version of ['original', ...imageWidths] as const) await files.remove(keyOf(hash, version));
}
