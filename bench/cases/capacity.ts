import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { and, eq, gt, sql } from 'drizzle-orm';
import { episodes } from '#db/schema/novels/novels.ts';
import { only, queryRows } from '#db/sql.ts';
import { minute, second } from '#domain/time.ts';
import { grant } from '#server/features/billing/wallet/grant.ts';
import { administer } from '#tests/support/database.ts';
import { startChild } from '../rig/child.ts';
import { ms, perSecond, type Result } from '../rig/figures.ts';
import { pathsOf } from '../rig/paths.ts';
import { cpuMsOf } from '../rig/processes.ts';
import type { Rig } from '../rig/rig.ts';
import { sentence } from '../rig/sentences.ts';
import type { Server, Site, Visitor } from '../rig/site.ts';
import { ask, talk, tokensOf } from '../rig/talk.ts';

const [clients, warmUpSeconds, seconds, counted] = [8, 5, 10, 40];
const price = 100;

type Action = (server: Server, visitor: Visitor) => Promise<unknown>;

async function actionsOn(site: Site): Promise<Record<string, Action>> {
  const paths = [...Object.values(await pathsOf(site)).map(only), '/', '/chat/test', '/rankings'];
  const forSale = await site.services.db
    .select({ novelId: episodes.novelId, id: episodes.id })
    .from(episodes)
    .where(and(eq(episodes.price, price), gt(episodes.number, 5)))
    .limit(20_000);
  const read = async (...request: Parameters<typeof ask>): Promise<unknown> =>
    once((await ask(...request)).resume(), 'end');
  let seen = 0;
  const bought = new Map<string, number>();
  return {
    Page: ({ url }, { cookie }) => read(`${url}${paths[seen++ % paths.length]}`, cookie, undefined, 'gzip'),
    async Turn(server, visitor) {
      if (!(await talk(server, visitor, sentence())).text) throw new Error('A reply failed');
    },
    Purchase({ url }, { cookie }) {
      const next = bought.get(cookie) ?? 0;
      bought.set(cookie, next + 1);
      const { novelId, id } = only(forSale.slice(next, next + 1));
      const order = { novelId, episodeIds: [id], requestId: randomUUID(), quote: `cash:${price}` };
      return read(`${url}/api/trpc/sales.buy`, cookie, order);
    },
  };
}

/** An action's jobs are part of its cost. */
async function jobsDone({ services: { db } }: Site): Promise<void> {
  const due = sql`select 1 from pgboss.job where state <= 'active' and start_after <= now() limit 1`;
  const signal = AbortSignal.timeout(5 * minute);
  while ((await queryRows(db, due)).length > 0) await delay(250, undefined, { signal });
}

/** Without autovacuum and parallel workers, which come and go. */
async function databaseCpuMs({ services: { db } }: Site): Promise<Map<number, number>> {
  const rows = await queryRows<{ pid: number }>(
    db,
    sql`select pid from pg_stat_activity where backend_type not like '%worker'`,
  );
  return new Map(rows.map(({ pid }) => [pid, cpuMsOf(pid)]));
}

async function measure(
  site: Site,
  servers: Server[],
  visitors: Visitor[],
  action: Action,
  duration: number,
): Promise<{ rate: number; webMs: number; databaseMs: number }> {
  const webCpuMs = (): number => servers.reduce((sum, { pid }) => sum + cpuMsOf(pid), 0);
  const [web, database, began] = [webCpuMs(), await databaseCpuMs(site), performance.now()];
  let done = 0;
  await Promise.all(
    visitors.map(async (visitor, index) => {
      const server = only(servers.slice(index % servers.length));
      for (; performance.now() - began < duration * second; done++) await action(server, visitor);
    }),
  );
  await jobsDone(site);
  const rate = (done * second) / (performance.now() - began);
  const spent = [...(await databaseCpuMs(site))].map(([pid, now]) => now - (database.get(pid) ?? 0));
  return { rate, webMs: (webCpuMs() - web) / done, databaseMs: spent.reduce((a, b) => a + b) / done };
}

/** As PostgreSQL logs them. `begin` and `commit` count, and so does the upkeep of those seconds. */
async function statementsOf(rig: Rig, site: Site, act: () => Promise<unknown>): Promise<number> {
  async function setLogging(level: string): Promise<void> {
    await administer(`alter system set log_statement = '${level}'`, rig.postgres.urlOf());
    await administer('select pg_reload_conf()', rig.postgres.urlOf());
  }
  const logged = (): number =>
    readFileSync(rig.postgres.log, 'utf8').match(/ LOG: {2}(statement|execute)/g)?.length ?? 0;
  await setLogging('all');
  const before = logged();
  try {
    for (let round = 0; round < counted; round++) await act();
    await jobsDone(site);
    return (logged() - before) / counted;
  } finally {
    await setLogging('none');
  }
}

export async function* capacity(rig: Rig): AsyncGenerator<Result> {
  const site = await rig.large();
  const model = rig.keep(await startChild('./paced-model.ts', { tokens: tokensOf(100), perSecond: 10_000 }));
  const settings = { ANTHROPIC_API_KEY: 'bench', ANTHROPIC_BASE_URL: model.url };
  const visitors = await site.visitors(clients);
  const items = [{ asset: 'cash' as const, amount: 10_000_000, expiresInHours: null }];
  for (const { id: userId } of visitors)
    await grant(site.services, { userId, key: randomUUID(), reason: 'admin', items });
  const actions = Object.entries(await actionsOn(site));

  const servers: Server[] = [];
  while (servers.length < 2) {
    const server = rig.keep(await site.serve(settings));
    servers.push(server);
    for (const [name, action] of actions) {
      await measure(site, servers, visitors, action, warmUpSeconds);
      const { rate, webMs, databaseMs } = await measure(site, servers, visitors, action, seconds);
      const statements =
        servers.length === 1 && (await statementsOf(rig, site, () => action(server, only(visitors))));
      yield {
        case: `${name}, with ${servers.length === 1 ? 'one process' : 'two processes'}`,
        measured: `${perSecond(rate)}; CPU ${ms(webMs)} in Node, ${ms(databaseMs)} in PostgreSQL`,
        baseline: statements ? `${statements.toFixed(0)} statements` : '',
        target: '',
      };
    }
  }
}
