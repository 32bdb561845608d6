import { sql } from 'drizzle-orm';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { queryRows } from '#db/sql.ts';
import { after, minute, second } from '#domain/time.ts';
import type { Services } from './context.ts';
import { within } from './deadline.ts';
import { databaseAnswers, diskIsFull } from './readiness.ts';

export interface Metrics {
  contentType: string;
  countRequest(labels: { kind: string; method: string; status: number }, seconds: number): void;
  render(): Promise<string>;
}

type Sample = { value: number } & Record<string, string | number>;

export function createMetrics(services: Services): Metrics {
  const { db, queue, streams } = services;
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  /** While the database is away its figures are left out, and the process's own are still served. */
  function gauge(name: string, help: string, labelNames: string[], read: () => Promise<Sample[]>): void {
    new Gauge({
      name: `inyeon_${name}`,
      help,
      labelNames,
      registers,
      async collect() {
        const samples = await within(3 * second, read()).catch(() => []);
        this.reset();
        if (labelNames.length === 0) this.remove();
        for (const { value, ...labels } of samples) this.set(labels, value);
      },
    });
  }

  gauge('database_up', 'Whether the database answers.', [], async () => [
    { value: Number(await databaseAnswers(services)) },
  ]);
  gauge('disk_full', 'Whether the file store has stopped taking files for lack of room.', [], async () => [
    { value: Number(await diskIsFull(services)) },
  ]);
  gauge('streams', 'Texts that a model is writing in this process.', [], () =>
    Promise.resolve([{ value: streams.size }]),
  );
  gauge('jobs', 'Jobs of the whole site, of the last 12 hours.', ['name', 'state'], async () =>
    (await queue.counts()).flatMap(({ name, ...states }) =>
      Object.entries(states).map(([state, value]) => ({ name, state, value })),
    ),
  );
  gauge('open_holds', 'Reservations of the whole site that have not ended.', [], () =>
    queryRows<Sample>(db, sql`select count(*)::int as value from holds where state = 'held'`),
  );
  gauge('model_calls', 'Model calls of the whole site, of the last 5 minutes.', ['provider', 'outcome'], () =>
    queryRows<Sample>(
      db,
      sql`select provider, outcome, count(*)::int as value from model_calls
        where created_at > ${after(services.clock.now(), -5 * minute).toISOString()}::timestamptz group by 1, 2`,
    ),
  );

  const requests = new Histogram({
    name: 'inyeon_http_request_seconds',
    help: 'Time to answer a request. For a stream, how long it stayed open.',
    labelNames: ['kind', 'method', 'status'],
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
    registers,
  });

  return {
    contentType: registry.contentType,
    countRequest: (labels, seconds) => requests.observe(labels, seconds),
    render: () => registry.metrics(),
  };
}
