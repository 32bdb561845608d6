import { randomUUID } from 'node:crypto';
import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '#db/connection.ts';
import { only, queryRows } from '#db/sql.ts';
import type { Services } from './context.ts';

const prefix = 'inyeon-';

export function newInstanceName(): string {
  return prefix + randomUUID();
}

/**
 * Whether the process with this name has ended. A live one always has its listening connection open, under its own
 * name, except in the seconds after every connection was lost, when our own are all new as well.
 */
export function hasEnded({ instance, connection }: Services, owner: SQLWrapper): SQL {
  if (connection.kind === 'embedded') return sql`${owner} <> ${instance}`;
  return sql`(${owner} <> ${instance} and exists (select from pg_stat_activity where application_name = ${instance} and backend_start < now() - interval '5 seconds')
    and not exists (select from pg_stat_activity where application_name = ${owner}))`;
}

export async function countOtherInstances(db: Db): Promise<number> {
  const rows = await queryRows<{ others: number }>(
    db,
    sql`select count(distinct application_name)::int as others from pg_stat_activity
      where datname = current_database() and starts_with(application_name, ${prefix})
        and application_name <> current_setting('application_name')`,
  );
  return only(rows).others;
}
