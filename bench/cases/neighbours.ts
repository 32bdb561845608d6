import { setTimeout as delay } from 'node:timers/promises';
import { second } from '#domain/time.ts';
import { startFakeSmtp } from '#tests/fakes/smtp.ts';
import { administer, createStorage } from '#tests/support/database.ts';
import { serveInProcess } from '#tests/support/process.ts';
import { startSite } from '#tests/support/site.ts';
import { ms, type Result } from '../rig/figures.ts';
import { prepareHeavyActions } from '../rig/heavy-actions.ts';
import type { Rig } from '../rig/rig.ts';

/** Asks again and again until `work` ends, and returns the longest wait. An error is a wait with no end. */
async function slowestDuring(work: Promise<unknown>, url: string, cookie: string): Promise<number> {
  let [isOver, slowest] = [false, 0];
  void work.catch(() => undefined).then(() => (isOver = true));
  do {
    const began = performance.now();
    const response = await fetch(url, { headers: { cookie } }).catch(() => undefined);
    await response?.arrayBuffer();
    slowest = Math.max(slowest, response?.ok ? performance.now() - began : Infinity);
    await delay(50);
  } while (!isOver);
  return slowest;
}

/** One member does each heavy thing to a server with a 512 MB heap, while another keeps asking for `path`. */
async function* measure(
  rig: Rig,
  databaseUrl: string,
  path: string,
  limitMs: number,
): AsyncGenerator<Result> {
  const on = await createStorage({ embedded: true });
  on.env.DATABASE_URL = databaseUrl;
  const smtp = await startFakeSmtp();
  const site = await startSite({ on });
  const neighbour = await site.signUp();
  const actions = await prepareHeavyActions(site, neighbour, smtp.received);
  await site.stop();
  const server = await serveInProcess({
    ...site.settings,
    ...smtp.settings,
    NODE_OPTIONS: '--max-old-space-size=512',
    DEMO_TOKEN_DELAY_MS: '100',
  });
  rig.keep({ stop: () => server.kill('SIGKILL').then(smtp.close).then(on.remove) });

  const slowestIn = (work: Promise<unknown>): Promise<number> =>
    slowestDuring(work, server.url + path, neighbour.cookieHeader());
  await slowestIn(delay(5 * second));
  const quiet = await slowestIn(delay(5 * second));
  for (const [name, act] of Object.entries(actions)) {
    const work = act(server.url);
    const slowest = await slowestIn(work);
    yield {
      case: `${databaseUrl ? 'PostgreSQL' : 'Embedded'}: ${name}`,
      measured: `${ms(slowest)}; ${await work}`,
      baseline: `${ms(quiet)} when quiet`,
      target: `${path} within ${ms(limitMs)}`,
      holds: slowest <= limitMs,
    };
  }
}

export async function* neighbours(rig: Rig): AsyncGenerator<Result> {
  await administer('drop database if exists neighbours', rig.postgres.urlOf());
  await administer('create database neighbours', rig.postgres.urlOf());
  yield* measure(rig, rig.postgres.urlOf('neighbours'), '/novels', 250);
  yield* measure(rig, '', '/livez', 1000);
}
