import { and, sql, type SQL } from 'drizzle-orm';
import { purchases } from '#db/schema/earnings/sales.ts';
import type { tips } from '#db/schema/earnings/tips.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { holdsTyped } from '#db/search.ts';
import type { Keyset } from '#server/platform/paging.ts';

const rowsTriedInOrder = 1000;

/**
 * Whether a purchase or a tip can be on this page of a search for its payer's email or username, or its novel's title.
 * The members and works are found first, and each gives a page at most from its own index. A title that is common
 * fills the page from the newest rows, and then no work's index is read.
 */
export function foundBy(table: typeof purchases | typeof tips, query: string, page: Keyset): SQL {
  const titled = sql`select id from ${novels} where ${holdsTyped(novels.title, query)}`;
  const [work, works] =
    'novelId' in table
      ? [table.novelId, titled]
      : [purchases.episodeId, sql`select id from episodes where novel_id = any(array(${titled}))`];
  // Limits are written out, so that a prepared statement's plan can count on them.
  const first = (count: number): SQL =>
    sql`order by created_at desc, id desc limit ${sql.raw(String(count))}`;
  const newest = (condition: SQL, count = page.limit): SQL =>
    sql`select id, created_at, ${work} as work_id from ${table} where ${and(condition, page.where)} ${first(count)}`;
  return sql`${table.id} = any((
    with works as materialized (${works}), near as (
      select id from (${newest(sql`true`, rowsTriedInOrder)}) tried
      where work_id in (select id from works) ${first(page.limit)}
    )
    select case when count(*) = ${page.limit} then array_agg(id) else array(
      select id from (select own.* from works, lateral (${newest(sql`${work} = works.id`)}) own) sold ${first(page.limit)}
    ) end || array(
      select own.id from users payer, lateral (${newest(sql`${table.userId} = payer.id`)}) own
      where payer.email = ${query.toLowerCase()} or lower(payer.username) = lower(${query})
    )
    from near
  )::uuid[])`;
}
