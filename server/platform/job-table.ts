import { sql } from 'drizzle-orm';
import type PgBoss from 'pg-boss';
import type { Connection, Db } from '#db/connection.ts';
import { queryRows } from '#db/sql.ts';
import type { Services } from './context.ts';
import { hasEnded } from './instances.ts';

// All that uses pg-boss's table directly, for what its methods cannot ask. Its version is pinned, and the tests of
// shares, restarts and backups fail if the table changes.

export const queueName = 'jobs';

export type JobCounts = { name: string } & Record<'waiting' | 'running' | 'done' | 'failed', number>;

export interface UnfinishedJob {
  name: string;
  retries: number;
  data: object;
}

function toParameter(value: unknown): unknown {
  if (value instanceof Date) return value.toISOString();
  if (value !== null && typeof value === 'object' && !Array.isArray(value)) return JSON.stringify(value);
  return value ?? null;
}

/** Sends pg-boss's SQL through our connection, and so through the open transaction. */
export function bossDatabase(connection: Connection): PgBoss.Db {
  return {
    async executeSql(text: string, values: unknown[] | undefined) {
      if (!values?.length) return { rows: await connection.script(text) };
      return { rows: await connection.query(text, values.map(toParameter)) };
    },
  };
}

export interface Envelope {
  name: string;
  data: object;
  /** Jobs with the same share take turns in a few slots. */
  share?: string;
}

/**
 * Takes the next job that has at least this priority and is of none of the full shares, which pg-boss's own fetch
 * cannot ask for. `output` notes who runs it, until pg-boss replaces that at its end.
 */
export async function takeJob(
  { db, instance }: Services,
  leastPriority: number,
  fullShares: string[],
): Promise<(Envelope & { id: string }) | undefined> {
  const [job] = await queryRows<{ id: string; data: Envelope }>(
    db,
    sql`update pgboss.job set state = 'active', started_on = now(),
        retry_count = retry_count + (started_on is not null)::int, output = jsonb_build_object('owner', ${instance}::text)
      where name = ${queueName} and id = (
        select id from pgboss.job
        where name = ${queueName} and state < 'active' and start_after <= now() and priority >= ${leastPriority}
          and coalesce(data ->> 'share', '') <> all(string_to_array(${fullShares.join()}, ','))
        order by priority desc, created_on, id limit 1 for update skip locked)
      returning id, data`,
  );
  return job && { id: job.id, ...job.data };
}

/** Active jobs whose process has ended or is unknown, and those signed by this one, which knows best. */
export async function suspectJobs(services: Services): Promise<string[]> {
  const owner = sql`(output ->> 'owner')`;
  const rows = await queryRows<{ id: string }>(
    services.db,
    sql`select id from pgboss.job where name = ${queueName} and state = 'active' and (
      ${owner} = ${services.instance} or ${hasEnded(services, owner)}
      or (${owner} is null and started_on < now() - interval '20 seconds'))`,
  );
  return rows.map(({ id }) => id);
}

export function countJobs(db: Db): Promise<JobCounts[]> {
  return queryRows<JobCounts>(
    db,
    sql`select data ->> 'name' as name,
      count(*) filter (where state < 'active')::int as waiting, count(*) filter (where state = 'active')::int as running,
      count(*) filter (where state = 'completed')::int as done, count(*) filter (where state = 'failed')::int as failed
    from pgboss.job group by 1 order by 1`,
  );
}

export async function unfinishedJobs(db: Db): Promise<UnfinishedJob[]> {
  const [table] = await queryRows(db, sql`select 1 where to_regclass('pgboss.job') is not null`);
  if (!table) return [];
  return queryRows<UnfinishedJob>(
    db,
    sql`select data ->> 'name' as name, retry_limit as retries, data -> 'data' as data
      from pgboss.job where state < 'completed' order by created_on, id`,
  );
}

export async function dropJobs(db: Db): Promise<void> {
  await db.execute(sql`delete from pgboss.job`);
}
