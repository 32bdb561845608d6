import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { unzipSync } from 'fflate';
import { queryRows } from '#db/sql.ts';
import type { Member, Site } from './site.ts';

export async function downloadData({ api }: Pick<Member, 'api'>) {
  const { body } = await api.privacy.export();
  return unzipSync(new Uint8Array(await new Response(body).arrayBuffer()));
}

export function leave(
  { api, username, password }: Pick<Member, 'api' | 'username' | 'password'>,
  waivedWon?: number,
) {
  return api.privacy.deleteAccount({ username, currentPassword: password, waivedWon });
}

/** Every table of every schema, and every file beside the database, that holds the text. */
export async function placesHolding(site: Site, text: string) {
  const tables = await queryRows<{ name: string }>(
    site.db,
    sql`select format('%I.%I', schemaname, tablename) as name from pg_tables
      where schemaname not in ('pg_catalog', 'information_schema')`,
  );
  const searches = tables.map(
    ({ name }) =>
      sql`select ${name}::text as name where exists (select from ${sql.raw(name)} found where strpos(lower(found::text), lower(${text})) > 0)`,
  );
  const rows = await queryRows<{ name: string }>(site.db, sql.join(searches, sql` union all `));
  const files = readdirSync(site.settings.DATA_DIR, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => !path.startsWith(join(site.settings.DATA_DIR, 'database')))
    .filter((path) => path.includes(text) || readFileSync(path).includes(text));
  return [...rows.map(({ name }) => name), ...files];
}
