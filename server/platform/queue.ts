import { sql } from 'drizzle-orm';
import PgBoss from 'pg-boss';
import type { Connection } from '#db/connection.ts';
import { queryRows, rowsOf } from '#db/sql.ts';
import { second } from '#domain/time.ts';
import type { Services } from './context.ts';
import type { Events } from './events.ts';
import type { Log } from './log.ts';

export interface Job<Data extends object = object> {
  name: string;
  /** Further attempts after an error, with growing pauses. */
  retries: number;
  run(services: Services, data: Data): Promise<void>;
}

export interface Queue {
  /** Part of the open transaction: the job exists exactly when its cause does. */
  enqueue<Data extends object>(job: Job<Data>, data: Data): Promise<void>;
  /** Starts taking jobs. */
  work(services: Services, jobs: Job[]): void;
  /** For each kind of job, over the hours that finished ones are kept. */
  counts(): Promise<JobCounts[]>;
  stop(): Promise<void>;
}

type JobCounts = { name: string } & Record<'waiting' | 'running' | 'done' | 'failed', number>;

interface Envelope {
  name: string;
  data: object;
}

const queueName = 'jobs';
const concurrency = 16;
// Enqueueing wakes the workers. Polling only finds retries and what a lost notification missed.
const pollMs = 5 * second;

function toParameter(value: unknown): unknown {
  if (value instanceof Date) return value.toISOString();
  if (value !== null && typeof value === 'object' && !Array.isArray(value)) return JSON.stringify(value);
  return value ?? null;
}

/** Sends pg-boss's SQL through our connection, and so through the open transaction. */
function bossDatabase(connection: Connection): PgBoss.Db {
  return {
    async executeSql(text: string, values: unknown[] | undefined) {
      if (!values?.length) return { rows: await connection.script(text) };
      const query = { sql: text, params: values.map(toParameter) };
      return {
        rows: rowsOf(
          await connection.db._.session.prepareQuery(query, undefined, undefined, false).execute(),
        ),
      };
    },
  };
}

export async function createQueue(connection: Connection, events: Events, log: Log): Promise<Queue> {
  const boss = new PgBoss({ db: bossDatabase(connection), schedule: false, deleteAfterDays: 2 });
  boss.on('error', (error) => log.error({ error }, 'queue failed'));
  await boss.start();
  await boss.createQueue(queueName);
  let stopWorking = (): void => undefined;

  function work(services: Services, jobs: Job[]): void {
    const state = { running: 0, fetching: false, woken: false, stopped: false };

    async function run({ id, data: { name, data } }: PgBoss.Job<Envelope>): Promise<void> {
      try {
        const job = jobs.find((candidate) => candidate.name === name);
        if (!job) throw new Error('No such job');
        await job.run(services, data);
        await boss.complete(queueName, id);
      } catch (error) {
        log.error({ error, job: name }, 'job failed');
        await boss.fail(queueName, id);
      } finally {
        state.running--;
        wake();
      }
    }

    async function fetch(): Promise<void> {
      state.fetching = true;
      try {
        while (state.woken && !state.stopped && state.running < concurrency) {
          state.woken = false;
          for (const job of await boss.fetch<Envelope>(queueName, {
            batchSize: concurrency - state.running,
          })) {
            state.running++;
            services.tasks.run(job.data.name, () => run(job));
          }
        }
      } finally {
        state.fetching = false;
      }
    }

    function wake(): void {
      state.woken = true;
      if (!state.fetching) services.tasks.run('fetch-jobs', fetch);
    }

    const timer = setInterval(wake, pollMs);
    const stopListening = events.listen(queueName, wake);
    stopWorking = () => {
      state.stopped = true;
      clearInterval(timer);
      stopListening();
    };
    wake();
  }

  return {
    work,
    async enqueue({ name, retries }, data) {
      const options = { retryLimit: retries, retryDelay: 5, retryBackoff: true };
      await boss.send(queueName, { name, data } satisfies Envelope, options);
      await events.publish(queueName);
    },
    counts: () =>
      queryRows<JobCounts>(
        connection.db,
        sql`select data ->> 'name' as name,
          count(*) filter (where state < 'active')::int as waiting, count(*) filter (where state = 'active')::int as running,
          count(*) filter (where state = 'completed')::int as done, count(*) filter (where state = 'failed')::int as failed
        from pgboss.job group by 1 order by 1`,
      ),
    async stop() {
      stopWorking();
      await boss.stop({ graceful: false, close: false });
    },
  };
}
