import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { eq, sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { plans } from '#db/schema/billing/plans.ts';
import { orders } from '#db/schema/billing/shop.ts';
import { messages } from '#db/schema/chat/chat.ts';
import { queryRows } from '#db/sql.ts';
import { replyLengths, type ReplyLength } from '#domain/characters/vocabulary.ts';
import { otherCurrency } from '#domain/money.ts';
import { seededRandom, type Random } from '#domain/random.ts';
import { after, day, dayOf, hour, minute } from '#domain/time.ts';
import { syncOrder } from '#server/features/billing/shop/settle.ts';
import { releaseAbandonedHolds } from '#server/features/billing/wallet/jobs.ts';
import { paid } from '#server/features/billing/wallet/paid.ts';
import { refundSpend } from '#server/features/billing/wallet/spends.ts';
import { failAbandonedReplies, withhold } from '#server/features/chat/reply/fail.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { ProviderFailure } from '#server/providers/failure.ts';
import { answerTo } from '#server/providers/model/demo/answers.ts';
import { createDemoProvider } from '#server/providers/model/demo/index.ts';
import { noTokens } from '#server/providers/model/usage.ts';
import { appRouter, type Api } from '#server/router.ts';
import { openCast, personaIdsOf } from '#tests/support/bible.ts';
import { addCharacters } from '#tests/support/characters.ts';
import { onPostgres } from '#tests/support/database.ts';
import { createSerial } from '#tests/support/novels.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import { giveBoughtCash, travelTo } from '#tests/support/settlements.ts';
import { addSpecial, giveCoupon } from '#tests/support/shop.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';

const rounds = 25;
/** How many operations the shop's run and the earners' run each make, where the usual few are not enough. */
const operations = Number(process.env.SIMULATION_OPERATIONS) || undefined;
const timeout = 900_000 + 200 * (operations ?? 0);
const [atOnce, stepsPerRound] = onPostgres ? [20, 20] : [5, 12];
// A longer run has more members. With busier ones, no plan would last until its renewal.
const members = operations ? Math.ceil(operations / rounds / stepsPerRound) : atOnce;

let site: Site;
let admin: Member;
let serial: Awaited<ReturnType<typeof createSerial>>;

beforeAll(async () => {
  site = await startSite();
  admin = await site.signUp({ staffRole: 'admin' });
  serial = await createSerial(site, Array(10).fill({ price: 3000 }));
});
afterAll(() => site.stop());

interface Actor {
  api: Api;
  ctx: UserContext;
  random: Random;
  coupons: string[];
  orders: string[];
  open?: string;
  disputed?: string;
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

/** Opens a dispute in the provider's books, or wins it, and tells the shop. */
async function setDisputed(orderId: string, disputed: boolean) {
  const [order] = await site.db.select().from(orders).where(eq(orders.id, orderId));
  await site.db
    .execute(sql`update mock_payments set payment = jsonb_set(payment, '{disputed}', to_jsonb(${disputed}::boolean))
    where id = ${order!.paymentId} and payment->>'status' = 'succeeded'`);
  await syncOrder(site.services, order!);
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

  if (pick > 55 && pick <= 61 && actor.orders.length > 0) {
    const won = actor.disputed;
    const orderId = won ?? random.pick(actor.orders.slice(-3));
    // One in five is lost, and so never closed in the books.
    actor.disputed = won || random.next() < 0.2 ? undefined : orderId;
    return [won ? 'win' : 'dispute', () => setDisputed(orderId, !won)];
  }
  if (pick > 61 && pick <= 63) {
    const episodeId = random.pick(serial.episodeIds);
    return ['episode', () => buyEpisodes(actor, serial.novelId, [episodeId])];
  }

  const fails = pick > 90;
  const [currency, amount] = [random.pick(['cash', 'paint'] as const), random.int(1, 6000)];
  const plus = amount % 3 === 0 ? { amount: (amount % 40) + 1, per: amount } : undefined;
  const price = { currency, amount, plus };
  const charge = {
    entryPoint: 'tarot-reading',
    price,
    free: { key: `${ctx.user.id}:${ctx.clock.today()}`, limit: 1 },
    requestId,
    request: price,
    quote: `${currency}:${amount}${plus ? `+${otherCurrency[currency]}:${plus.amount}` : ''}`,
  } as const;
  const produce = () => (fails ? Promise.reject(new AppError('wallet.interrupted')) : Promise.resolve());
  const spend = () =>
    paid(ctx, charge, { produce, save: async (_nothing, { id }) => ({ id, title: '', url: '/' }) });
  if (pick > 86 && !fails) return ['withhold', () => spend().then(({ id }) => refundSpend(ctx, id))];
  return [fails ? 'fail' : 'spend', spend];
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
  { timeout },
  async () => {
    const scarce = await addSpecial(admin, { stock: members * 2 });
    const { packages, specials } = await admin.api.shop.catalogue();
    const offers = [...packages, ...specials, scarce].map(({ id }) => id);
    const actors: Actor[] = [];
    while (actors.length < members) actors.push(await newActor(actors.length));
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
      const waiting = actors.values();
      const crowd = Array.from({ length: atOnce }, async () => {
        for (const actor of waiting) await act(actor);
      });
      await Promise.all([site.runSchedules(), ...crowd]);
    }
    site.advance(day);
    await site.runSchedules();

    expect(await site.audit()).toEqual([]);

    // The provider keeps its own books: what it holds for an order must be exactly what was delivered for it.
    const differences = await queryRows(
      site.db,
      sql`select o.id from orders o full join mock_payments p on p.id = o.payment_id
        where case when o.state = 'paid' then o.amount else 0 end <> case when p.payment->>'status' = 'succeeded' and p.payment->>'disputed' = 'false'
          then (p.payment->>'amount')::int - (p.payment->>'refunded')::int else 0 end`,
    );
    expect(differences).toEqual([]);

    const { items: sales } = await serial.author.api.settlements.rows();
    expect(new Set(sales.map(({ originalAmount }) => originalAmount))).toEqual(new Set([0]));

    const happened = await queryRows<{ what: string }>(
      site.db,
      sql`select kind || ' ' || state as what from orders union select kind from journal
        union select 'both ' || state from holds where other_amount > 0`,
    );
    expect([...seen, ...happened.map(({ what }) => what)]).toEqual(
      expect.arrayContaining([
        ...[
          'pay: done',
          'decline: shop.declined',
          'spend: done',
          'fail: wallet.interrupted',
          'repeat: done',
          'withhold: done',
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
          'restore',
          'release',
          'both captured',
          'both released',
        ],
      ]),
    );
  },
);

test(
  'seeded turns on every tier, alone and in groups, take exactly the price of the replies delivered',
  { timeout },
  async () => {
    const { model } = site.services;
    const random = seededRandom('turns');
    const freeTurns = 5;
    await site.db.update(plans).set({ freeTurns }).where(eq(plans.tier, 'free'));
    const member = await site.signUp();
    await member.give('cash', 100_000);
    const { api } = member;
    const { id: groupId } = await api.groups.create({
      characterIds: await addCharacters(site, member, [{}, {}, {}]),
    });

    // The rules, with no database.
    const extra = {
      id: randomUUID(),
      name: { ko: '셋째' },
      provider: 'openai',
      model: 'third',
      step: 0,
      displayOrder: 30,
    } as const;
    const tiers: Record<string, { writer: unknown; prices: Record<ReplyLength, number> } | undefined> = {
      basic: { writer: 'fast', prices: { short: 5, medium: 8, long: 12 } },
      premium: { writer: 'main', prices: { short: 30, medium: 60, long: 100 } },
    };
    const chats = ['test', groupId].map((id) => ({
      id,
      tierId: null as string | null,
      length: 'short' as ReplyLength,
      missing: 0,
    }));
    const expected = { cash: await member.cash(), free: freeTurns };
    const seen = new Set<string>();

    type Ending = 'whole' | 'fails' | 'withheld' | 'stopped' | 'stoppedSilent' | 'abandoned';
    let script: Ending[] = [];
    let writers: unknown[] = [];
    let current = chats[0]!;
    const { structured } = createDemoProvider(0, (request) => ({
      ...(answerTo(request) as object),
      ...(request.purpose === 'chat-review' && {
        unsafeReply: JSON.stringify(request.about).includes('선을 넘은'),
      }),
    }));
    const lastOf = async ({ id }: typeof current) =>
      (
        await (id === groupId ? api.groups.open({ groupId }) : api.chat.open({ characterId: id }))
      ).messages.at(-1)!;
    const reviews = vi.spyOn(model, 'structured').mockImplementation(structured);
    const replies = vi.spyOn(model, 'stream').mockImplementation(async ({ tier, onText, signal }) => {
      const ending = script.shift();
      const usage = { ...noTokens, model: 'scripted', costMicros: 0 };
      writers.push(typeof tier === 'string' ? tier : tier.model);
      if (ending === 'fails') throw new ProviderFailure('interrupted', 'Scripted', usage);
      const text = ending === 'stoppedSilent' ? '' : ending === 'withheld' ? '선을 넘은 답.' : '그렇구나.';
      onText(text);
      if (ending === 'abandoned') {
        // As if its process had died: the holds run out, and whatever is written afterwards is too late.
        site.advance(31 * minute);
        for (const schedule of [releaseAbandonedHolds, failAbandonedReplies])
          await schedule.run(site.services);
      } else if (ending?.startsWith('stopped')) {
        await api.chat.stop({ replyId: (await lastOf(current)).id });
        if (!signal.aborted) await once(signal, 'abort');
        throw new ProviderFailure('aborted', 'Scripted', usage);
      }
      return { text, cutShort: false, usage };
    });
    onTestFinished(() => void [reviews, replies].map((spy) => spy.mockRestore()));

    let today = site.services.clock.today();
    for (let step = 0; step < 60; step++) {
      const chat = (current = random.pick([...chats, chats[1]!]));
      const roll = random.int(1, 10);
      if (roll <= 3) {
        chat.tierId = random.pick([null, ...Object.keys(tiers).filter((id) => tiers[id])]);
        chat.length = random.pick(replyLengths);
        await api.chat.setTier({ chatId: chat.id, tierId: chat.tierId });
        await api.chat.steer({ chatId: chat.id, replyStyle: { length: chat.length, manner: 'messenger' } });
      } else if (roll === 4 && tiers[extra.id]) {
        await admin.api.billingAdmin.removeTier(extra);
        tiers[extra.id] = undefined;
      } else if (roll <= 5) {
        const amounts = { short: random.int(1, 50), medium: random.int(1, 90), long: random.int(1, 200) };
        await admin.api.billingAdmin.saveTier({ ...extra, ...amounts, isActive: true });
        tiers[extra.id] = { writer: extra.model, prices: amounts };
        await api.chat.setTier({ chatId: chat.id, tierId: (chat.tierId = extra.id) });
      } else if (roll === 6) site.advance(day);
      // A turn that runs out must not cross midnight.
      while (dayOf(after(site.services.clock.now(), hour), 'Asia/Seoul') !== site.services.clock.today())
        site.advance(hour);
      if (today !== site.services.clock.today())
        [today, expected.free] = [site.services.clock.today(), freeTurns];

      const tier = tiers[chat.tierId ?? 'premium'] ?? tiers.basic!;
      const [price, uses] = [tier.prices[chat.length], { short: 1, medium: 2, long: 3 }[chat.length]];
      const isRetry = chat.missing > 0 && random.next() < 0.7;
      const count = isRetry ? chat.missing : chat.id === groupId ? 3 : 1;
      const freeCount = chat.tierId === null || tier === tiers.basic ? Math.floor(expected.free / uses) : 0;
      const ending = random.pick<Ending>([
        'whole',
        'fails',
        'withheld',
        'stopped',
        'stoppedSilent',
        'abandoned',
      ]);
      const at = random.int(0, count - 1);
      script = Array.from({ length: count }, (_, index) => (index === at ? ending : 'whole'));
      const written = ending === 'whole' || ending === 'withheld' ? count : at + 1;
      writers = [];
      for (let index = 0; index < written; index++) {
        if (index === at && ending !== 'whole' && ending !== 'stopped') continue;
        if (index < freeCount) expected.free -= uses;
        else expected.cash -= price;
      }
      const isFailed =
        ending === 'fails' || ending === 'abandoned' || (ending === 'stoppedSilent' && at === 0);
      chat.missing = isFailed ? count - at : 0;

      const [id, quote] = [randomUUID(), `cash:${price}`];
      const target = { groupId, characterId: chat.id, quote };
      const { send, regenerate } = chat.id === groupId ? api.groups : api.chat;
      await (isRetry
        ? regenerate({ ...target, requestId: id })
        : send({ ...target, id, message: '다들 안녕' }));
      await site.idle();

      expect(writers).toEqual(
        Array.from({ length: written }, (_, index) => (index < freeCount ? 'fast' : tier.writer)),
      );
      expect(await member.cash(), `step ${step}: ${ending} at ${at} of ${count}`).toBe(expected.cash);
      if (count > 1)
        seen.add(`${ending} ${freeCount >= count ? 'free' : 'paid'}`).add(isRetry ? 'retry' : 'turn');
      if (freeCount > 0 && freeCount < written) seen.add('partly free');
      seen.add(chat.tierId && !tiers[chat.tierId] ? 'gone' : String(tier.writer));
    }
    expect(await site.audit()).toEqual([]);
    expect([...seen]).toEqual(
      expect.arrayContaining([
        ...['whole', 'fails', 'withheld', 'stopped', 'stoppedSilent', 'abandoned'].map(
          (ending) => `${ending} paid`,
        ),
        ...['retry', 'partly free', 'gone', 'fast', 'main', 'third'],
      ]),
    );
  },
);

test(
  'seeded sales, passes, tips and royalties, some refunded after their month is closed, are settled to the won',
  { timeout },
  async () => {
    const random = seededRandom('earners');
    const periods = 8;
    const steps = Math.ceil((operations ?? 96) / periods);
    /** To noon in Seoul, so that no period's turns cross midnight. */
    const travel = (days: number) =>
      travelTo(site, `${dayOf(after(site.services.clock.now(), days * day), 'Asia/Seoul')}T03:00:00Z`);
    // The same months end at the same steps, whatever today's date is.
    await travelTo(site, `${site.services.clock.now().getUTCFullYear() + 1}-01-10T03:00:00Z`);
    await site.db.update(plans).set({ freeTurns: 0 }).where(eq(plans.tier, 'lite'));

    const { author, novelId, episodeIds } = await createSerial(site, [{}, ...Array(20).fill({ price: 170 })]);
    await author.api.studio.novels.setSerial({ id: novelId, passWaitHours: 24, passExcluded: 2 });
    const characterIds = await personaIdsOf(
      site,
      await openCast(site, author, novelId, [{ alias: '우체국장' }]),
    );
    const creator = await site.signUp();
    const characterId = (await addCharacters(site, creator, [{ isPublic: true }]))[0]!;
    const readers: { member: Member; tenths: number; groupId: string; cash: number }[] = [];
    for (const tenths of [10, 7, 0]) {
      const member = await site.signUp({ planTier: 'lite' });
      await member.api.chat.start({ characterId, requestId: randomUUID() });
      const { id: groupId } = await member.api.groups.enterNovel({ episodeId: episodeIds[0]!, characterIds });
      const cash = 100_000_000;
      await (tenths ? giveBoughtCash(site, member, cash, (cash / 10) * tenths) : member.give('cash', cash));
      readers.push({ member, tenths, groupId, cash });
    }
    // What sign-up gave them runs out, so that each reader's cash has one price.
    await travel(31);

    // The rules, with no database. Royalties are in hundredths of a won until their day is over.
    const sources = ['episode', 'tip', 'cast', 'character'] as const;
    type Source = (typeof sources)[number];
    const percents = { episode: 50, tip: 50, cast: 15, character: 5 };
    const earned = { episode: 0, tip: 0, cast: 0, character: 0 };
    const today = { cast: 0, character: 0 };
    let standing: { source: Source; month: string; isEarning: boolean; refund: () => Promise<void> }[] = [];
    const seen = new Set<string>();

    function book(
      reader: (typeof readers)[number],
      source: Source,
      cash: number,
      undo: () => Promise<unknown>,
    ) {
      const share = Math.floor((cash * reader.tenths) / 10) * percents[source];
      function count(sign: number) {
        reader.cash -= sign * cash;
        if (source === 'cast' || source === 'character') today[source] += sign * share;
        else earned[source] += sign * Math.floor(share / 100);
      }
      count(1);
      const month = site.services.clock.today().slice(0, 7);
      standing.push({ source, month, isEarning: share > 0, refund: () => undo().then(() => count(-1)) });
    }

    async function refundOne(among: typeof standing) {
      if (among.length === 0) return false;
      const chosen = random.pick(among);
      standing = standing.filter((other) => other !== chosen);
      await chosen.refund();
      return true;
    }

    async function operate(reader: (typeof readers)[number], kind: Source | 'pass' | 'refund') {
      const { api } = reader.member;
      const episodeId = random.pick(episodeIds.slice(1));
      const reason = 'asked';
      if (kind === 'refund') await refundOne(standing.slice(-4));
      else if (kind === 'pass') {
        for (const wanted of [episodeId, random.pick(episodeIds)])
          seen.add(
            `pass: ${await api.sales.usePass({ episodeId: wanted }).then(({ used }) => (used ? 'used' : 'open'), outcomeOf)}`,
          );
      } else if (kind === 'episode') {
        if ((await buyEpisodes(reader.member, novelId, [episodeId])).charged === 0) return;
        const { items } = await api.sales.purchases();
        book(reader, kind, 170, () => admin.api.sales.refund({ purchaseId: items[0]!.id, reason }));
      } else if (kind === 'tip') {
        const tip = { requestId: randomUUID(), novelId, amount: random.int(100, 5000) };
        const [{ id }] = await Promise.all([api.tips.send(tip), api.tips.send(tip)]);
        book(reader, kind, tip.amount, () => admin.api.tips.refund({ tipId: id, reason }));
      } else {
        const room = kind === 'cast' ? api.groups : api.chat;
        const turn = { groupId: reader.groupId, characterId, id: randomUUID(), message: '안녕' };
        const { quote } = await failureOf(room.send(turn));
        await room.send({ ...turn, quote: quote!.token });
        await site.idle();
        const { id } = (await room.open(turn)).messages.at(-1)!;
        book(reader, kind, quote!.amount, async () => {
          const [reply] = await site.db.select().from(messages).where(eq(messages.id, id));
          const ctx = await reader.member.context();
          await site.db.transaction(() => withhold(ctx, reply!));
        });
      }
    }

    let closed = '';
    async function moveOn(days: number) {
      for (const source of ['cast', 'character'] as const) {
        earned[source] += Math.trunc(today[source] / 100);
        today[source] = 0;
      }
      await travel(days);
      await site.runSchedules();
      const { months, close } = admin.api.settlements.admin;
      for (let { next } = await months(); next?.hasEnded; { next } = await months())
        await close({ month: (closed = next.month) });
    }

    for (let period = 0; period < periods; period++) {
      for (const source of sources) {
        const settled = standing.filter(
          (one) => one.source === source && one.isEarning && one.month <= closed,
        );
        if (await refundOne(settled)) seen.add(`late refund: ${source}`);
      }
      for (let step = 0; step < steps; step++) {
        const [reader, kind] = [random.pick(readers), random.pick([...sources, 'pass', 'refund'] as const)];
        seen.add(`${kind}: ${await operate(reader, kind).then(() => 'done', outcomeOf)}`);
        expect(await reader.member.cash(), `${kind} in period ${period}`).toBe(reader.cash);
      }
      await moveOn(12);
    }
    await moveOn(45);

    expect(await site.audit()).toEqual([]);
    const stated = async ({ api }: Member) =>
      (await api.settlements.statements()).reduce((sum, { authorRevenue }) => sum + authorRevenue, 0);
    expect(await stated(author)).toBe(earned.episode + earned.tip + earned.cast);
    expect(await stated(creator)).toBe(earned.character);
    const rows = await queryRows<{ what: string }>(
      site.db,
      sql`select distinct source || ' ' || kind as what from settlements where month is not null`,
    );
    expect([...seen, ...rows.map(({ what }) => what)]).toEqual(
      expect.arrayContaining([
        ...sources.flatMap((source) => [`${source} sale`, `late refund: ${source}`]),
        ...[
          'episode reversal',
          'tip reversal',
          'pass: used',
          'pass: sales.passNotBack',
          'tip: tips.boughtCashOnly',
        ],
      ]),
    );
  },
);
