import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { queryRows } from '#db/sql.ts';
import { seededRandom, type Random } from '#domain/random.ts';
import { day } from '#domain/time.ts';
import { paid } from '#server/features/wallet/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { appRouter, type Api } from '#server/router.ts';
import { onPostgres } from '#tests/support/database.ts';
import { addSpecial, giveCoupon } from '#tests/support/shop.ts';
import { startSite, type Member, type Site } from '#tests/support/site.ts';

const rounds = 25;
const members = onPostgres ? 20 : 5;
const stepsPerRound = onPostgres ? 20 : 12;

let site: Site;
let admin: Member;

beforeAll(async () => {
  site = await startSite();
  admin = await site.signUp({ staffRole: 'admin' });
});
afterAll(() => site.stop());

interface Actor {
  api: Api;
  ctx: UserContext;
  random: Random;
  coupons: string[];
  orders: string[];
  open?: string;
  last?: () => Promise<unknown>;
}

async function newActor(index: number): Promise<Actor> {
  const member = await site.signUp();
  const ctx = await member.context();
  const request = {
    ip: '127.0.0.1',
    bearer: undefined,
    acceptLanguage: undefined,
    cookie: () => undefined,
    setCookie() {},
  };
  const coupons = [
    await giveCoupon(admin, member, 'percentage', index % 2 ? 30 : 100),
    await giveCoupon(admin, member, 'fixed', 4500),
  ];
  return {
    api: appRouter.createCaller({ ...ctx, request, theme: 'system' }),
    ctx,
    random: seededRandom(`buyer ${index}`),
    coupons,
    orders: [],
  };
}

/** Chooses a request and fixes its inputs, so that running it again repeats it exactly. */
function choose(actor: Actor, offers: string[]): [name: string, send: () => Promise<unknown>] {
  const { api, ctx, random, open } = actor;
  const requestId = randomUUID();
  const remember = ({ id }: { id: string }) => actor.orders.push((actor.open = id));
  const roll = random.int(1, 100);

  if (open && roll <= 85) {
    if (roll <= 15) return ['decline', () => api.shop.pay({ orderId: open, method: 'declining' })];
    actor.open = undefined;
    if (roll <= 25) return ['abandon', () => api.shop.cancel({ orderId: open })];
    const method = random.pick(['card', 'card', 'lapsing', 'bank'] as const);
    return ['pay', () => api.shop.pay({ orderId: open, method })];
  }
  const pick = random.int(1, 100);
  if (pick <= 12) {
    const couponId = random.next() < 0.2 ? random.pick(actor.coupons) : undefined;
    const input = {
      requestId,
      packageId: random.pick(offers),
      couponId,
      currency: random.pick(['KRW', 'USD'] as const),
    };
    return ['checkout', () => api.shop.checkout(input).then(remember)];
  }
  if (pick <= 16) {
    const tier = random.pick(['lite', 'pro', 'author'] as const);
    return ['plan', () => api.subscriptions.checkout({ requestId, tier }).then(remember)];
  }
  if (pick <= 18) {
    const change = random.pick(['cancel', 'resume', 'resume', 'switchToFree', 'retry', 'retry'] as const);
    return [
      'change plan',
      () =>
        change === 'retry'
          ? api.subscriptions.retry({ requestId }).then(remember)
          : api.subscriptions[change](),
    ];
  }
  if (pick <= 30 && actor.orders.length > 0) {
    const orderId = random.pick(actor.orders.slice(-3));
    return [
      'refund',
      () =>
        pick <= 27
          ? api.shop.refund({ orderId })
          : admin.api.billingAdmin.refund({ orderId, reason: 'asked' }),
    ];
  }
  if (pick <= 55 && actor.last) return ['repeat', actor.last];

  const fails = pick > 90;
  const price = { currency: random.pick(['cash', 'paint'] as const), amount: random.int(1, 6000) };
  const charge = {
    entryPoint: 'tarot-reading',
    price,
    requestId,
    request: price,
    quote: `${price.currency}:${price.amount}`,
  } as const;
  const produce = () => (fails ? Promise.reject(new AppError('wallet.interrupted')) : Promise.resolve());
  return [
    fails ? 'fail' : 'spend',
    () => paid(ctx, charge, { produce, save: async () => ({ id: requestId, title: '', url: '/' }) }),
  ];
}

/** A refusal is an outcome. Anything unexpected fails the test. */
function outcomeOf(error: unknown): string {
  const code =
    error instanceof AppError ? error.code : (error as { failure?: { code: string } }).failure?.code;
  if (!code || code.startsWith('server.')) throw error;
  return code;
}

test(
  `${rounds * members * stepsPerRound} mixed operations over five months leave the books exact`,
  { timeout: 900_000 },
  async () => {
    const scarce = await addSpecial(admin, { stock: members * 2 });
    const { packages, specials } = await admin.api.shop.catalogue();
    const offers = [...packages, ...specials, scarce].map(({ id }) => id);
    const actors = await Promise.all(Array.from({ length: members }, (_, index) => newActor(index)));
    const seen = new Set<string>();

    async function act(actor: Actor) {
      for (let step = 0; step < stepsPerRound; step++) {
        const [name, send] = choose(actor, offers);
        actor.last = send;
        seen.add(`${name}: ${await send().then(() => 'done', outcomeOf)}`);
      }
    }

    for (let round = 0; round < rounds; round++) {
      site.advance(6 * day);
      await Promise.all([site.runSchedules(), ...actors.map(act)]);
    }
    site.advance(day);
    await site.runSchedules();

    expect(await site.audit()).toEqual([]);

    // The provider keeps its own books: what it holds for an order must be exactly what was delivered for it.
    const differences = await queryRows(
      site.db,
      sql`select o.id from orders o full join mock_payments p on p.id = o.payment_id
        where case when o.state = 'paid' then o.amount else 0 end <> case when p.payment->>'status' = 'succeeded'
          then (p.payment->>'amount')::int - (p.payment->>'refunded')::int else 0 end`,
    );
    expect(differences).toEqual([]);

    const happened = await queryRows<{ what: string }>(
      site.db,
      sql`select kind || ' ' || state as what from orders union select kind from journal`,
    );
    expect([...seen, ...happened.map(({ what }) => what)]).toEqual(
      expect.arrayContaining([
        ...[
          'pay: done',
          'decline: shop.declined',
          'spend: done',
          'fail: wallet.interrupted',
          'repeat: done',
          'refund: done',
          'refund: shop.refundUsed',
        ],
        ...[
          'package paid',
          'special paid',
          'subscribe paid',
          'upgrade paid',
          'renewal paid',
          'expire',
          'revoke',
          'release',
        ],
      ]),
    );
  },
);
