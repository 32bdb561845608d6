import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { second } from '#domain/time.ts';
import { createUserContext } from '#server/features/accounts/identify.ts';
import { grant } from '#server/features/billing/wallet/grant.ts';
import { paid } from '#server/features/billing/wallet/paid.ts';
import { quote } from '#server/features/billing/wallet/quote.ts';
import type { UserContext } from '#server/platform/context.ts';
import { administer } from '#tests/support/database.ts';
import { postgresProgram } from '#tests/support/postgres.ts';
import { median, percent, perSecond, type Result } from '../rig/figures.ts';
import type { Rig } from '../rig/rig.ts';

const [clients, rounds, seconds] = [8, 3, 5];
const entryPoint = 'tarot-reading';

async function pgbench(url: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(postgresProgram('pgbench'), [...args, url])).stdout;
}

/** Each is two transactions, with nothing to produce between them. */
async function spendUntil(ctx: UserContext, until: number): Promise<number> {
  const { token } = await quote(ctx, { entryPoint });
  let done = 0;
  for (; performance.now() < until; done++) {
    await paid(
      ctx,
      { entryPoint, requestId: randomUUID(), quote: token, request: done },
      {
        produce: () => Promise.resolve(),
        save: (_product, { id }) => Promise.resolve({ id, title: '', url: '/wallet' }),
      },
    );
  }
  return done;
}

export async function* paidActions(rig: Rig): AsyncGenerator<Result> {
  const site = await rig.large();
  const spenders: UserContext[] = [];
  for (const { id } of await site.visitors(clients)) {
    const items = [{ asset: 'cash' as const, amount: 10_000_000, expiresInHours: null }];
    await grant(site.services, { userId: id, key: randomUUID(), reason: 'admin', items });
    spenders.push(await createUserContext(site.services, id));
  }
  async function ownRate(): Promise<number> {
    const began = performance.now();
    const counts = await Promise.all(spenders.map((ctx) => spendUntil(ctx, began + seconds * second)));
    return (counts.reduce((sum, count) => sum + count) * second) / (performance.now() - began);
  }

  await administer('drop database if exists pgbench', rig.postgres.urlOf());
  await administer('create database pgbench', rig.postgres.urlOf());
  const url = rig.postgres.urlOf('pgbench');
  await pgbench(url, '--initialize', '--quiet', `--scale=${clients}`);
  await ownRate();
  const [own, tpcb]: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    const report = await pgbench(url, `--client=${clients}`, '--jobs=2', `--time=${seconds}`);
    tpcb.push(Number(/tps = ([\d.]+)/.exec(report)?.[1]));
    own.push(await ownRate());
  }
  const share = median(own) / median(tpcb);
  yield {
    case: 'Paid actions, 8 clients',
    measured: `${perSecond(median(own))}, ${percent(share)}`,
    baseline: `pgbench TPC-B ${perSecond(median(tpcb))}`,
    target: 'at least 25%',
    holds: share >= 0.25,
  };
}
