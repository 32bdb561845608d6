import PgBoss from 'pg-boss';
import type { Connection } from '#db/connection.ts';
import { lock } from '#db/sql.ts';
import { groupBy } from '#domain/group-by.ts';
import { second } from '#domain/time.ts';
import type { Services } from './context.ts';
import type { Events } from './events.ts';
import {
  bossDatabase,
  countJobs,
  queueName,
  suspectJobs,
  takeJob,
  type Envelope,
  type JobCounts,
} from './job-table.ts';
import { withLogFields, type Log } from './log.ts';

/** Somebody watches a `foreground` job. A `vital` one, such as a sign-in mail, never waits for any other kind. */
const priorities = { background: 0, foreground: 1, vital: 2 } as const;

export interface Job<Data extends object = object> {
  name: string;
  /** Further attempts after an error or the death of its process, with growing pauses. */
  retries: number;
  /** `background` unless given. */
  priority?: keyof typeof priorities;
  run(services: Services, data: Data): Promise<void>;
}

export interface Queue {
  /** Part of the open transaction: the job exists exactly when its cause does. `ownerId` is the member or thing whose share it takes. */
  enqueue<Data extends object>(
    job: Omit<Job<Data>, 'run'> & Partial<Job<Data>>,
    data: Data,
    ownerId?: string,
  ): Promise<void>;
  /** Starts taking jobs. */
  work(services: Services, jobs: Job[]): void;
  /** For each kind of job, over the hours that finished ones are kept. */
  counts(): Promise<JobCounts[]>;
  stop(): Promise<void>;
}

// Enqueueing wakes the workers. Polling only finds retries, lost jobs and what a lost notification missed.
const pollMs = 5 * second;

/** Returns the function that stops taking jobs. */
function takeJobs(boss: PgBoss, services: Services, jobs: Job[]): () => void {
  const { config, events, log, tasks } = services;
  const running = new Map<string, Envelope>();
  const slots = config.jobConcurrency;
  const slotsInShare = Math.ceil(slots / 8);
  const state = { fetching: false, woken: false, sweepIsDue: true, stopped: false };

  async function run(id: string, { name, data }: Envelope): Promise<void> {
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
    const known = new Set(running.keys());
    const lost = (await suspectJobs(services)).filter((id) => !known.has(id));
    if (lost.length === 0) return;
    log.warn({ count: lost.length }, 'jobs were lost with their process or connection');
    await boss.fail(queueName, lost);
  }

  /** Background work leaves a quarter of the slots free, and vital work has a few of its own. */
  function leastPriority(): number | undefined {
    if (running.size < slots - Math.floor(slots / 4)) return priorities.background;
    if (running.size < slots) return priorities.foreground;
    return running.size < slots + slotsInShare ? priorities.vital : undefined;
  }

  function fullShares(): string[] {
    const byShare = groupBy([...running.values()], ({ share }) => share);
    return [...byShare].flatMap(([share, own]) => (share && own.length >= slotsInShare ? share : []));
  }

  async function fetch(): Promise<void> {
    state.fetching = true;
    try {
      if (state.sweepIsDue) await retryLostJobs();
      while (state.woken && !state.stopped) {
        state.woken = false;
        const least = leastPriority();
        const job = least === undefined ? undefined : await takeJob(services, least, fullShares());
        if (!job) continue;
        state.woken = true;
        running.set(job.id, job);
        withLogFields({ job: job.name, jobId: job.id }, () => tasks.run(job.name, () => run(job.id, job)));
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
  if (!(await boss.getQueue(queueName)))
    await connection.db.transaction(async () => {
      await lock(connection.db, 'create-queue');
      await boss.createQueue(queueName);
    });
  let stopWorking = (): void => undefined;

  return {
    work: (services, jobs) => void (stopWorking = takeJobs(boss, services, jobs)),
    async enqueue({ name, retries, priority = 'background' }, data, ownerId) {
      // A member's background work must not hold up what they are watching.
      const share = ownerId && `${priority}:${ownerId}`;
      await boss.send(queueName, { name, data, share } satisfies Envelope, {
        priority: priorities[priority],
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
