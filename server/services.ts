import { join } from 'node:path';
import { second } from '#domain/time.ts';
import { features, schedules } from './features.ts';
import { createClock } from './platform/clock.ts';
import type { Config } from './platform/config.ts';
import type { Services } from './platform/context.ts';
import { newInstanceName, openDatabase } from './platform/database.ts';
import { createEvents } from './platform/events.ts';
import { createKeys } from './platform/keys.ts';
import { createLog } from './platform/log.ts';
import { createMockBooks } from './platform/mock-books.ts';
import { createQueue } from './platform/queue.ts';
import { startSchedules } from './platform/schedules.ts';
import { createTasks } from './platform/tasks.ts';
import { createLocalFileStore } from './providers/files/local.ts';
import { createImageProvider } from './providers/image/index.ts';
import { createMessaging } from './providers/messaging/index.ts';
import { createModelProvider } from './providers/model/index.ts';
import { createPaymentProvider } from './providers/payment/index.ts';

export interface RunningServices extends Services {
  /** Finishes or releases the work in flight. The database stays open for requests that are still being answered. */
  drain(graceMs?: number): Promise<void>;
  close(): Promise<void>;
}

/** Everything but HTTP: the database, the providers and the workers. */
export async function startServices(config: Config, now?: () => Date): Promise<RunningServices> {
  const instance = newInstanceName();
  const log = createLog(config.logLevel);
  const [connection, model, images] = await Promise.all([
    openDatabase(config, instance),
    createModelProvider(config.model),
    createImageProvider(config.image),
  ]);
  const events = await createEvents(connection, instance);
  const clock = createClock(config.timeZone, now);
  const services: Services = {
    ...(await createMessaging(config.messaging, clock.now)),
    address: { origin: config.publicUrl ?? `http://${config.host}:${config.port}` },
    keys: createKeys(config),
    google: config.google
      ? (await import('./providers/identity/openid.ts')).createOpenIdProvider(config.google)
      : null,
    config,
    instance,
    log,
    connection,
    db: connection.db,
    clock,
    events,
    listeners: features.flatMap((feature) => feature.listeners ?? []),
    queue: await createQueue(connection, events, log),
    tasks: createTasks(log),
    streams: new Map(),
    model,
    images,
    files: createLocalFileStore(join(config.dataDir, 'files')),
    payments: await createPaymentProvider(config.payments, createMockBooks(connection.db)),
  };

  for (const { seed } of features) await seed?.(services);
  const stopSchedules = startSchedules(services, schedules);
  services.queue.work(
    services,
    features.flatMap((feature) => feature.jobs ?? []),
  );

  return {
    ...services,
    async drain(graceMs = 8 * second) {
      stopSchedules();
      await services.queue.stop();
      await services.tasks.stop(graceMs);
    },
    close: () => connection.close(),
  };
}
