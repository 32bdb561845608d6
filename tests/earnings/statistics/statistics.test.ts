import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { modelCalls } from '#db/schema/ai/models.ts';
import { createRequestContext } from '#server/features/accounts/identify.ts';
import { track } from '#server/features/base/analytics/track.ts';
import { guideId } from '#server/features/characters/character.ts';
import { countVisitor } from '#server/features/earnings/index.ts';
import { readDashboard } from '#server/features/earnings/statistics/dashboard.ts';
import { say } from '#tests/support/chat.ts';
import { createNovel, createSerial, publishEpisodes } from '#tests/support/novels.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import { refundEpisode, signUpBuyer, travelTo } from '#tests/support/settlements.ts';
import { buy, buyForReal, spend } from '#tests/support/shop.ts';
import { failureOf, startSite, password, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
let admin: Member;
beforeAll(async () => {
  site = await startSite({ startAt: '2031-01-31T23:50:00+09:00' });
  admin = await site.signUp({ staffRole: 'admin' });
});
afterAll(() => site.stop());

async function read(reader: Member, ...episodeIds: (string | undefined)[]) {
  for (const episodeId of episodeIds) await reader.api.reading.open({ episodeId: episodeId! });
}

test('the dashboard counts by the site’s days, for all novels or one', async () => {
  const { author, novelId, episodeIds } = await createSerial(site, [{}, {}, { price: 1000 }, { price: 600 }]);
  const [one, two, three, four] = episodeIds;
  const secondId = await createNovel(site, author, { title: '둘째' });
  const second = await publishEpisodes(site, secondId, [{}, {}]);
  const [fan, leaver, skipper] = [await signUpBuyer(site), await site.signUp(), await site.signUp()];
  await buyEpisodes(fan, novelId, [three!]);
  await read(fan, one, two, three);
  await read(leaver, one, second[0]);
  await read(author, one);
  await fan.api.reading.setFavorite({ novelId, favorite: true });

  await travelTo(site, '2031-02-01T00:10:00+09:00');
  await read(fan, one);
  await read(skipper, two);
  await buyEpisodes(fan, novelId, [four!]);
  await leaver.api.reading.setFavorite({ novelId: secondId, favorite: true });

  const all = await author.api.statistics.dashboard({ days: 7 });
  expect(all.totals).toMatchObject({
    novels: 2,
    episodes: 6,
    views: 7,
    favorites: 2,
    revenue: 800,
    viewsThisMonth: 2,
    revenueThisMonth: 300,
  });
  expect([all.days, all.views, all.revenue, all.favorites].map((values) => values.slice(-3))).toEqual([
    ['2031-01-30', '2031-01-31', '2031-02-01'],
    [0, 5, 2],
    [0, 500, 300],
    [0, 1, 1],
  ]);
  expect(all.readThrough.steps[0]).toEqual({
    number: 1,
    label: '1',
    nextLabel: '2',
    readers: 3,
    continued: 1,
  });

  await refundEpisode(site, admin, four!);
  const first = await author.api.statistics.dashboard({ novelId });
  expect(first.totals).toMatchObject({ novels: 1, views: 6, revenue: 500, revenueThisMonth: 0 });
  // Two read each of the first two episodes, but only one of them read both.
  expect(first.readThrough).toEqual({
    lastStep: 3,
    steps: [
      { number: 1, label: '1', nextLabel: '2', readers: 2, continued: 1 },
      { number: 2, label: '2', nextLabel: '3', readers: 2, continued: 1 },
      { number: 3, label: '3', nextLabel: '4', readers: 1, continued: 0 },
    ],
  });
  expect((await author.api.statistics.dashboard({ fromEpisode: 3 })).readThrough.steps).toHaveLength(1);

  // Both sales were on 31 January in London, and the stored sums follow a change of zone there and back.
  await buyEpisodes(fan, novelId, [four!]);
  const ctx = await author.context();
  for (const [timeZone, revenue] of [
    ['Europe/London', [800, 0]],
    ['Asia/Seoul', [500, 300]],
  ] as const) {
    const moved = { ...ctx, config: { ...ctx.config, timeZone } };
    expect((await readDashboard(moved, { days: 7, fromEpisode: 1 })).revenue.slice(-2)).toEqual(revenue);
  }
  await refundEpisode(site, admin, three!);
  await site.runSchedules();
  expect((await author.api.statistics.dashboard()).totals.revenue).toBe(300);
  expect(await site.audit()).toEqual([]);
});

test('read-through follows the episodes when their order changes', async () => {
  const { author, episodeIds } = await createSerial(site, [{}, {}, {}]);
  const [one, two, three] = episodeIds;
  const continued = async () =>
    (await author.api.statistics.dashboard()).readThrough.steps.map((step) => step.continued);
  await read(await site.signUp(), three, two, one);
  await read(await site.signUp(), one, three);
  expect(await continued()).toEqual([1, 1]);
  await author.api.studio.episodes.move({ id: two!, to: 3 });
  expect(await continued()).toEqual([2, 1]);
  await read(await site.signUp(), one, two, three);
  expect(await continued()).toEqual([3, 2]);
  await author.api.studio.episodes.move({ id: two!, to: 2 });
  expect(await continued()).toEqual([2, 2]);
  expect(await site.audit()).toEqual([]);

  const undone = site.db.transaction(async () => {
    await site.db.execute(sql`update episode_pairs set viewers = 99`);
    await site.db.execute(sql`update daily_views set views = 99`);
    throw new Error((await site.audit()).join());
  });
  await expect(undone).rejects.toThrow(/shows 99 views.*do not share 99 viewers/);
});

test('recent activity keeps to its counts, and to the last day for comments', async () => {
  const { author, novelId, episodeIds } = await createSerial(site, [{}, {}, {}, {}]);
  const reader = await site.signUp();
  const kinds = async () => (await author.api.statistics.dashboard()).activity.map(({ kind }) => kind);
  await author.api.comments.post({ novelId, content: '작가예요' });
  expect(await kinds()).toEqual(['episode', 'episode', 'episode']);
  for (const content of ['하나', '둘', '셋']) await reader.api.comments.post({ novelId, content });
  expect(await kinds()).toEqual(['comment', 'comment', 'episode', 'episode', 'episode']);
  for (const content of ['넷', '다섯', '여섯', '일곱'])
    await reader.api.comments.post({ novelId, episodeId: episodeIds[0], content });
  expect(await kinds()).toEqual(Array(5).fill('comment'));
  await travelTo(site, '2031-02-02T00:30:00+09:00');
  expect(await kinds()).toEqual(['episode', 'episode', 'episode']);
});

test('the overview sets model cost against the won that were paid, and a finished day stays as it was', async () => {
  await travelTo(site, '2031-03-20T00:05:00+09:00');
  const member = await site.signUp();
  await member.api.rewards.claim();
  await member.api.shop.refund({ orderId: (await buy(member)).id });
  await buyForReal(member);
  // 1,000 from sign-up and the bonus of 495 go first, and were free.
  await spend(member, 2000);
  await track(await member.context(), 'variation_created');
  const call = {
    userId: member.id,
    provider: 'test',
    model: 'test',
    outcome: 'ok',
    durationMs: 1,
    costMicros: 250_000,
  };
  const tokens = { inputTokens: 1, outputTokens: 1, cacheReadTokens: 0, cacheWriteTokens: 0 };
  const purposes = ['tarot-reading', 'chat-turn', 'memory-facts', 'something-new'];
  await site.db
    .insert(modelCalls)
    .values(
      purposes.map((purpose) => ({ ...call, ...tokens, purpose, createdAt: site.services.clock.now() })),
    );

  const expected = {
    hasMockPayments: true,
    eventTotals: [
      { name: 'signed_up', count: 1 },
      { name: 'variation_created', count: 1 },
    ],
    features: [
      { feature: 'chat', calls: 2, cost: 500, revenue: 0 },
      { feature: 'tarot', calls: 1, cost: 250, revenue: 505 },
      { feature: 'other', calls: 1, cost: 250, revenue: 0 },
    ],
  };
  for (const [moment, position] of [
    ['2031-03-20T12:00:00+09:00', 6],
    ['2031-03-21T12:00:00+09:00', 5],
  ] as const) {
    await travelTo(site, moment);
    await site.runSchedules();
    const overview = await admin.api.statistics.overview({ days: 7, wonPerDollar: 1000 });
    const onlyThen = (value: number) => Array(7).fill(0).with(position, value);
    expect(overview).toMatchObject({
      ...expected,
      signUps: onlyThen(1),
      activeUsers: onlyThen(1),
      events: onlyThen(2),
      payments: onlyThen(9900),
      modelCost: onlyThen(1000),
    });
  }
  await site.db.delete(modelCalls);
  expect(await admin.api.statistics.overview({ days: 7, wonPerDollar: 1000 })).toMatchObject(expected);
});

test('figures are their author’s, and the site’s are for admins', async () => {
  const [{ novelId }, { author }] = [await createSerial(site), await createSerial(site)];
  const moderator = await site.signUp({ staffRole: 'moderator' });
  const calls = [
    author.api.statistics.dashboard({ novelId }),
    author.api.statistics.overview(),
    moderator.api.statistics.overview(),
    moderator.api.statistics.dashboard({ novelId }),
    site.visitor().api.statistics.novels(),
  ];
  const failures = await Promise.all(calls.map(failureOf));
  expect(failures.map(({ status }) => status)).toEqual([404, 403, 403, 404, 401]);
});

test('the funnel and retention follow each sign-up, and a day that is over is not counted again', async () => {
  const phone =
    'Mozilla/5.0 (Linux; Android 14; SM-S921N) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36';
  async function visit(userAgent: string | undefined, cookies = new Map<string, string>()) {
    const request = { ip: '127.0.0.1', bearer: undefined, acceptLanguage: undefined, userAgent };
    const setCookie = (name: string, value: string) => void cookies.set(name, value);
    countVisitor(
      await createRequestContext(site.services, {
        ...request,
        cookie: (name) => cookies.get(name),
        setCookie,
      }),
    );
    return cookies;
  }
  const signIn = ({ api, email }: Member) => api.accounts.signIn({ email, password });
  async function comeOn(day: string, ...members: Member[]) {
    await travelTo(site, `${day}T00:10:00+09:00`);
    for (const member of members) await signIn(member).then(() => member.api.rewards.claim());
  }
  const growth = (days: 7 | 90) => signIn(admin).then(() => admin.api.statistics.growth({ days }));

  await comeOn('2031-09-01');
  const [fan, idler] = [await site.signUp(), await site.signUp()];
  await visit(phone, await visit(phone));
  await visit(phone, idler.cookies);
  for (const agent of [phone, phone, phone, 'Googlebot/2.1', 'Yeti/1.1 (+https://naver.me/spd)', undefined])
    await visit(agent);
  await say(fan, guideId, '안녕');
  await site.runSchedules();
  await comeOn('2031-09-02', fan, idler);
  await say(fan, guideId, '또 왔어');
  await buy(fan);
  await comeOn('2031-09-07', idler);
  const late = await site.signUp();
  await buy(fan);
  expect((await growth(7)).funnel).toEqual({ visited: 4, joined: 3, chatted: 1, paid: 1 });

  await comeOn('2031-09-08', fan, late);
  await say(fan, guideId, '오늘도');
  expect((await growth(7)).funnel).toEqual({ visited: 0, joined: 1, chatted: 0, paid: 0 });
  await comeOn('2031-10-01', fan);
  await comeOn('2031-10-02');
  const expected = {
    funnel: { visited: 4, joined: 3, chatted: 1, paid: 1 },
    weeks: [
      {
        monday: '2031-09-01',
        joined: 3,
        retention: [
          { after: 1, due: 3, returned: 3 },
          { after: 7, due: 3, returned: 1 },
          { after: 30, due: 2, returned: 1 },
        ],
      },
    ],
  };
  expect(await growth(90)).toEqual(expected);
  await site.db.delete(modelCalls);
  expect(await growth(90)).toEqual(expected);
});
