import { identityProviders } from '#domain/accounts/sign-up.ts';
import { features, schedules } from './features.ts';
import { createClock } from './platform/clock.ts';
import type { Config } from './platform/config.ts';
import type { Services } from './platform/context.ts';
import { openDatabase } from './platform/database.ts';
import { createEvents } from './platform/events.ts';
import { newInstanceName } from './platform/instances.ts';
import { openKeys } from './platform/key-record.ts';
import { createLog } from './platform/log.ts';
import { createPacer } from './platform/pacer.ts';
import { openBooks } from './platform/payment-books.ts';
import { createQueue } from './platform/queue.ts';
import { startSchedules } from './platform/schedules.ts';
import { createLanes } from './platform/shares.ts';
import { createTasks } from './platform/tasks.ts';
import { createWorkers } from './platform/workers.ts';
import { createFileStore } from './providers/files/index.ts';
import { createImageProvider } from './providers/image/index.ts';
import { createMessaging } from './providers/messaging/index.ts';
import { createModelProvider } from './providers/model/index.ts';
import { createPaymentProvider } from './providers/payment/index.ts';
import { createVerificationProvider } from './providers/verification/index.ts';

export interface RunningServices extends Services {
  /** Gives the work in flight, and `requests`, this long to finish, and releases the rest. The database stays open. */
  drain(graceMs: number, requests?: Promise<void>): Promise<void>;
  stopSchedules(): void;
  close(): Promise<void>;
}

async function createSignInProviders({ signIn }: Config): Promise<Services['signInProviders']> {
  const providers: Services['signInProviders'] = {};
  for (const name of identityProviders)
    if (signIn[name])
      providers[name] = (await import('./providers/identity/openid.ts')).createOpenIdProvider(
        name,
        signIn[name],
      );
  return providers;
}

/** Everything but HTTP: the database, the providers and the workers. */
export async function startServices(
  config: Config,
  now?: () => Date,
  pace = createPacer(),
): Promise<RunningServices> {
  const instance = newInstanceName();
  const log = createLog(config.logLevel);
  const [connection, model, secondModel, images] = await Promise.all([
    openDatabase(config, instance),
    createModelProvider(config.model),
    config.secondModel && createModelProvider(config.secondModel),
    createImageProvider(config.image),
  ]);
  const keys = await openKeys(config, connection.db).catch(async (error: unknown) => {
    await connection.close();
    throw error;
  });
  const events = await createEvents(connection, instance);
  const clock = createClock(config.timeZone, now);
  const services: Services = {
    ...(await createMessaging(config.messaging, clock.now)),
    address: { origin: config.publicUrl ?? `http://${config.host}:${config.port}` },
    keys,
    signInProviders: await createSignInProviders(config),
    config,
    instance,
    log,
    connection,
    db: connection.db,
    clock,
    events,
    listeners: features.flatMap((feature) => feature.listeners ?? []),
    undoKinds: features.flatMap((feature) => feature.undoKinds ?? []),
    personalData: features.flatMap((feature) => feature.personalData ?? []),
    queue: await createQueue(connection, events, log),
    tasks: createTasks(log),
    pace,
    workers: createWorkers(),
    // They may hold a fifth of the connections.
    longReads: createLanes('url' in config.database ? Math.ceil(config.database.poolSize / 5) : 1),
    pictureWork: createLanes(2),
    streams: new Map(),
    model,
    secondModel,
    verification: await createVerificationProvider(config.verification),
    images,
    files: await createFileStore(config.files),
    payments: await Promise.all(
      config.payments.map((settings) =>
        createPaymentProvider(settings, {
          books: (provider) => openBooks(connection.db, provider),
          keys,
          now: clock.now,
          warn: (error) => log.warn({ error, provider: settings.provider }, 'payment provider refused'),
        }),
      ),
    ),
  };

  for (const { seed } of features) await seed?.(services);
  if (config.seedDemo) await (await import('./operations/seed/samples/index.ts')).seedNewSamples(services);
  const stopSchedules = startSchedules(
    services,
    schedules.filter(({ isLocal }) => config.runsJobs || isLocal),
  );
  const jobs = features.flatMap((feature) => feature.jobs ?? []);
  if (config.runsJobs) services.queue.work(services, jobs);

  return {
    ...services,
    stopSchedules,
    async drain(graceMs, requests) {
      const until = performance.now() + graceMs;
      stopSchedules();
      await Promise.all([services.queue.stop(), requests]);
      await services.tasks.stop(Math.max(0, until - performance.now()));
    },
    close: () =>
      services.workers
        .close()
        .then(() => events.sent())
        .finally(() => connection.close()),
  };
}
