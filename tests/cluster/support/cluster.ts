import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseConfig } from '#server/platform/config.ts';
import { createFileStore } from '#server/providers/files/index.ts';
import { startFakeAnthropic } from '#tests/fakes/anthropic.ts';
import { startFakeStripe } from '#tests/fakes/stripe.ts';
import { startFakeToss } from '#tests/fakes/toss.ts';
import { freePort, startPostgres } from '#tests/support/postgres.ts';
import { serveInProcess } from '#tests/support/process.ts';
import { quietSettings } from '#tests/support/site.ts';
import { startPgBouncer } from './pgbouncer.ts';
import { startSeaweed } from './seaweed.ts';
import { unreliable } from './unreliable.ts';

/** Two web processes and a worker, started together on an empty database. Each has a data folder of its own. */
export async function startCluster(settings: Record<string, string> = {}) {
  const root = mkdtempSync(join(tmpdir(), 'inyeon-cluster-'));
  const newFolder = () => mkdtempSync(join(root, 'part-'));
  const stops: (() => unknown)[] = [() => rmSync(root, { recursive: true })];
  async function stop() {
    for (const one of stops.splice(0).reverse()) await one();
  }
  async function kept<Part>(starting: Promise<Part>, end: (part: Part) => unknown) {
    const part = await starting.catch((error) => stop().then(() => Promise.reject(error)));
    stops.push(() => end(part));
    return part;
  }

  const postgres = await kept(startPostgres(), (part) => part.remove());
  const pooler = await kept(startPgBouncer(postgres), (part) => part.stop());
  const seaweed = await kept(startSeaweed(newFolder()), (part) => part.stop());
  const model = await kept(startFakeAnthropic(), (part) => part.close());
  const stripe = await kept(startFakeStripe(), (part) => part.close());
  const toss = await kept(startFakeToss(), (part) => part.close());
  const links = {
    model: await kept(unreliable(model.url), (part) => part.close()),
    toss: await kept(unreliable(toss.env.TOSS_BASE_URL), (part) => part.close()),
    stripe: await kept(unreliable(stripe.env.STRIPE_BASE_URL), (part) => part.close()),
    files: await kept(unreliable(seaweed.origin), (part) => part.close()),
  };
  const env = {
    ...quietSettings,
    ...seaweed.env,
    ...stripe.env,
    ...toss.env,
    DATABASE_URL: postgres.urlOf(),
    SECRET_KEY: 'one-key-for-every-process-in-the-cluster',
    ANTHROPIC_API_KEY: 'test',
    ANTHROPIC_BASE_URL: links.model.origin,
    STRIPE_BASE_URL: links.stripe.origin,
    TOSS_BASE_URL: links.toss.origin,
    S3_URL: `${links.files.origin}/inyeon`,
    ...settings,
  };

  // Soon after it starts, SeaweedFS can hold a write for 20 s, which is longer than the site waits.
  const files = await createFileStore(parseConfig({ ...env, S3_TIMEOUT_SECONDS: '60' }).files);
  await kept(files.put('warm/up/file', randomBytes(60_000)), () => {});

  async function instance(command: (port: number) => string[], reach = {}) {
    const port = await freePort();
    const own = { ...env, ...reach, PORT: String(port), DATA_DIR: newFolder() };
    let running: Awaited<ReturnType<typeof serveInProcess>> | undefined;
    const logs: { stderr: string }[] = [];
    return {
      port,
      url: `http://127.0.0.1:${port}`,
      /** Of every process that has had this place. */
      log: () => logs.map(({ stderr }) => stderr).join(''),
      kill: async (signal: NodeJS.Signals) => running?.kill(signal),
      async start() {
        running = await serveInProcess(own, command(port));
        logs.push(running.output);
      },
    };
  }
  const pooled = { DATABASE_POOLER_URL: pooler.url };
  const webs = [await instance(() => ['serve', '--no-jobs'], pooled), await instance(() => ['serve'])];
  const worker = await instance((port) => ['worker', '--port', String(port)], pooled);
  const instances = [...webs, worker];
  stops.push(() => Promise.all(instances.map((one) => one.kill('SIGKILL'))));
  const starts = Promise.allSettled(instances.map((one) => one.start()));
  await kept(
    starts.then((all) =>
      Promise.all(all.map((one) => one.status === 'rejected' && Promise.reject(one.reason))),
    ),
    () => {},
  );
  return {
    env,
    postgres,
    seaweed,
    model,
    stripe,
    toss,
    links,
    webs,
    worker,
    instances,
    newFolder,
    kept,
    stop,
  };
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;
