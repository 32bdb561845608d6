import PgBoss from 'pg-boss';
import type { Connection } from '#db/connection.ts';
import { lock } from '#db/sql.ts';
import { second } from '#domain/time.ts';
import type { Services } from './context.ts';
import type { Events } from './events.ts';
import { bossDatabase, countJobs, queueName, signJobs, suspectJobs, type JobCounts } from './job-table.ts';
import { withLogFields, type Log } from './log.ts';

export interface Job<Data extends object = object> {
  name: string;
  /** Further attempts after an error or the death of its process, with growing pauses. */
  retries: number;
  /** Somebody is watching it, so it is taken before background work. */
  isUrgent?: boolean;
  run(services: Services, data: Data): Promise<void>;
}

export interface Queue {
  /** Part of the open transaction: the job exists exactly when its cause does. */
  enqueue<Data extends object>(job: Omit<Job<Data>, 'run'> & Partial<Job<Data>>, data: Data): Promise<void>;
  /** Starts taking jobs. */
  work(services: Services, jobs: Job[]): void;
  /** For each kind of job, over the hours that finished ones are kept. */
  counts(): Promise<JobCounts[]>;
  stop(): Promise<void>;
}

interface Envelope {
  name: string;
  data: object;
}

// Enqueueing wakes the workers. Polling only finds retries, lost jobs and what a lost notification missed.
const pollMs = 5 * second;

/** Returns the function that stops taking jobs. */
function takeJobs(boss: PgBoss, services: Services, jobs: Job[]): () => void {
  const { config, events, log, tasks } = services;
  const running = new Set<string>();
  const state = { fetching: false, woken: false, sweepIsDue: true, stopped: false };

  async function run({ id, data: { name, data } }: PgBoss.Job<Envelope>): Promise<void> {
    try {
      const job = jobs.find((candidate) => candidate.name === name);
      if (!job) throw new Error('No such job');
      await job.run(services, data);
      await boss.complete(queueName, id);
    } catch (error) {
      log.error({ error }, 'job failed');
      await boss.fail(queueName, id);
    } finally {
      running.delete(id);
      wake();
    }
  }

  async function retryLostJobs(): Promise<void> {
    state.sweepIsDue = false;
    const known = new Set(running);
    const lost = (await suspectJobs(services)).filter((id) => !known.has(id));
    if (lost.length === 0) return;
    log.warn({ count: lost.length }, 'jobs were lost with their process or connection');
    await boss.fail(queueName, lost);
  }

  async function fetch(): Promise<void> {
    state.fetching = true;
    try {
      if (state.sweepIsDue) await retryLostJobs();
      while (state.woken && !state.stopped && running.size < config.jobConcurrency) {
        state.woken = false;
        const batchSize = config.jobConcurrency - running.size;
        const taken = await boss.fetch<Envelope>(queueName, { batchSize });
        if (taken.length > 0)
          await signJobs(
            services,
            taken.map(({ id }) => id),
          );
        for (const job of taken) {
          running.add(job.id);
          withLogFields({ job: job.data.name, jobId: job.id }, () =>
            tasks.run(job.data.name, () => run(job)),
          );
        }
      }
    } finally {
      state.fetching = false;
    }
  }

  function wake(): void {
    state.woken = true;
    if (!state.fetching && !state.stopped) tasks.run('fetch-jobs', fetch);
  }

  const timer = setInterval(() => {
    state.sweepIsDue = true;
    wake();
  }, pollMs);
  const stopListening = events.listen(queueName, wake);
  wake();
  return () => {
    state.stopped = true;
    clearInterval(timer);
    stopListening();
  };
}

export async function createQueue(connection: Connection, events: Events, log: Log): Promise<Queue> {
  const boss = new PgBoss({ db: bossDatabase(connection), schedule: false, deleteAfterDays: 2 });
  boss.on('error', (error) => log.error({ error }, 'queue failed'));
  await boss.start();
  // Two processes that make it at once deadlock.
  await connection.db.transaction(async () => {
    await lock(connection.db, 'create-queue');
    await boss.createQueue(queueName);
  });
  let stopWorking = (): void => undefined;

  return {
    work: (services, jobs) => void (stopWorking = takeJobs(boss, services, jobs)),
    async enqueue({ name, retries, isUrgent = false }, data) {
      await boss.send(queueName, { name, data } satisfies Envelope, {
        priority: Number(isUrgent),
        retryLimit: retries,
        retryDelay: 5,
        retryBackoff: true,
        expireInMinutes: 60,
      });
      await events.publish(queueName);
    },
    counts: () => countJobs(connection.db),
    async stop() {
      stopWorking();
      await boss.stop({ graceful: false, close: false });
    },
  };
}
