import { sql } from 'drizzle-orm';
import { hour } from '#domain/time.ts';
import type { Services } from './context.ts';

/** Upkeep that every instance runs at start and then at intervals, so it must be safe to run twice at once. */
export interface Schedule {
  name: string;
  everyMs: number;
  /** It concerns this process's own work, so it runs even where jobs and upkeep are left to workers. */
  isLocal?: boolean;
  /** Lets heavy upkeep wait for its first interval, so that it does not slow a start. */
  isDueAtStart?(services: Services): Promise<boolean>;
  run(services: Services): Promise<unknown>;
}

/** Runs each once, in order, and keeps them going. Returns the function that stops them. */
export function startSchedules(services: Services, schedules: Schedule[]): () => void {
  const running = new Set<Schedule>();

  async function tick(schedule: Schedule, isStart = false): Promise<void> {
    if (running.has(schedule)) return;
    running.add(schedule);
    try {
      if (isStart && (await schedule.isDueAtStart?.(services)) === false) return;
      await schedule.run(services);
    } catch (error) {
      services.log.error({ error, schedule: schedule.name }, 'schedule failed');
    } finally {
      running.delete(schedule);
    }
  }

  services.tasks.run('first-upkeep', async () => {
    for (const schedule of schedules) await tick(schedule, true);
  });
  const timers = schedules.map((schedule) =>
    setInterval(() => services.tasks.run(schedule.name, () => tick(schedule)), schedule.everyMs),
  );
  return () => timers.forEach(clearInterval);
}

/** PGlite has no autovacuum. A vacuum blocks the process, so none runs during start-up. */
export const vacuumEmbedded: Schedule = {
  name: 'vacuum-embedded',
  everyMs: hour,
  async run({ connection, db }) {
    if (connection.kind === 'embedded' && process.uptime() * 1000 > hour / 2)
      await db.execute(sql`vacuum analyze`);
  },
};
