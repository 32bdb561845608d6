import { setTimeout as delay } from 'node:timers/promises';
import { second } from '#domain/time.ts';
import { startFakeSmtp } from '#tests/fakes/smtp.ts';
import { administer, createStorage } from '#tests/support/database.ts';
import { serveInProcess } from '#tests/support/process.ts';
import { startSite } from '#tests/support/site.ts';
import { startChild } from '../rig/child.ts';
import { ms, type Result } from '../rig/figures.ts';
import { prepareHeavyActions } from '../rig/heavy-actions.ts';
import type { Rig } from '../rig/rig.ts';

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

  const prober = rig.keep(
    await startChild('prober.ts', { url: server.url + path, cookie: neighbour.cookieHeader() }),
  );
  const slowestSinceLast = async (): Promise<number> => Number(await (await fetch(prober.url)).text());
  await delay(5 * second).then(slowestSinceLast);
  const quiet = await delay(5 * second).then(slowestSinceLast);
  for (const [name, act] of Object.entries(actions)) {
    const outcome = await act(server.url);
    const slowest = await slowestSinceLast();
    yield {
      case: `${databaseUrl ? 'PostgreSQL' : 'Embedded'}: ${name}`,
      measured: `${ms(slowest)}; ${outcome}`,
      baseline: `${ms(quiet)} when quiet`,
      target: `${path} within ${ms(limitMs)}`,
      holds: slowest <= limitMs,
    };
  }
  await prober.stop();
  await server.kill('SIGKILL');
}

export async function* neighbours(rig: Rig): AsyncGenerator<Result> {
  await administer('drop database if exists neighbours', rig.postgres.urlOf());
  await administer('create database neighbours', rig.postgres.urlOf());
  yield* measure(rig, rig.postgres.urlOf('neighbours'), '/novels', 250);
  yield* measure(rig, '', '/livez', 1000);
}
