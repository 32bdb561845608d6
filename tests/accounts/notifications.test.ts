import { eq, sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { notifications } from '#db/schema/base/notifications.ts';
import { day, hour } from '#domain/time.ts';
import { releaseScheduled } from '#server/features/novels/studio/episode/release.ts';
import { createEvents, userTopic } from '#server/platform/events.ts';
import { startNovel } from '#tests/novels/studio/support.ts';
import { createCharacter } from '#tests/support/characters.ts';
import { createSerial } from '#tests/support/novels.ts';
import { leave, placesHolding } from '#tests/support/privacy.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import { buy } from '#tests/support/shop.ts';
import { startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
beforeAll(async () => {
  site = await startSite({ dailyReward: true });
});
afterAll(() => site.stop());

const messagesOf = async ({ api }: Member) =>
  (await api.notifications.list()).items.map(({ message }) => message);
const eventually = (member: Member) => expect.poll(() => messagesOf(member), { timeout: 20_000 });

async function followedNovel() {
  const novel = await startNovel(site);
  await novel.publish('시작');
  const follower = await site.signUp();
  await follower.api.reading.setFavorite({ novelId: novel.novelId, favorite: true });
  return { ...novel, follower };
}

test('a follower hears live of a new episode, once for a bulk, and of a scheduled one when it is out', async () => {
  const { studio, novelId, follower, publish, write } = await followedNovel();
  const heard = vi.fn();
  const stop = site.services.events.listen(userTopic(follower.id), heard);
  await publish('둘');
  await eventually(follower).toEqual(['2화가 올라왔어요: 둘']);
  await expect.poll(() => heard).toHaveBeenCalledWith({ type: 'notification' });
  stop();

  await follower.api.notifications.markRead({});
  for (const title of ['셋', '넷', '다섯']) await write(title);
  await studio.episodes.publishMany({ novelId, count: 3, freeUpTo: 5, price: 100 });
  await eventually(follower).toEqual(['3화부터 새 회차 3편이 올라왔어요.', '2화가 올라왔어요: 둘']);

  await publish('여섯', { at: new Date(site.services.clock.now().getTime() + 2 * hour).toISOString() });
  site.advance(3 * hour);
  await site.runSchedules();
  await eventually(follower).toHaveLength(3);
});

test('another process hears an event whose first sending failed', async () => {
  const connection = { ...site.services.connection, kind: 'postgres' } as const;
  const query = vi.fn(connection.query).mockRejectedValueOnce(new Error('Connection closed'));
  const heard = vi.fn();
  (await createEvents(connection, 'listener')).listen('stop', heard);
  await (await createEvents({ ...connection, query }, 'sender')).publish('stop');
  await expect.poll(() => heard, { timeout: 30_000 }).toHaveBeenCalledOnce();
});

test('upkeep that runs several times at once publishes a scheduled episode once', async () => {
  const { studio, novelId, follower, publish } = await followedNovel();
  await publish('예약', { at: new Date(site.services.clock.now().getTime() + 2 * hour).toISOString() });
  site.advance(3 * hour);
  await Promise.all(Array.from({ length: 4 }, () => releaseScheduled.run(site.services)));
  await site.idle();
  expect(await studio.novels.get({ id: novelId })).toMatchObject({ episodeCount: 2 });
  await eventually(follower).toEqual(['2화가 올라왔어요: 예약']);
});

test('a notice goes when the episode or novel that it quotes is hidden, or its author leaves', async () => {
  const { api } = await site.signUp({ staffRole: 'moderator' });
  const hide = (kind: 'novel' | 'episode', id: string) =>
    api.moderation.setHidden({ kind, id, hidden: true, reason: '운영 정책 위반' });
  const [hidden, left] = [await followedNovel(), await followedNovel()];
  async function tell({ publish, follower }: typeof hidden, title: string) {
    await follower.api.notifications.markRead({});
    await publish(title);
    await eventually(follower).toContainEqual(expect.stringContaining(title));
    return (await follower.api.notifications.list()).items[0]!.url!.split('/').at(-1)!;
  }
  await tell(hidden, '괜찮은 제목');
  await tell(left, '떠난이의제목');

  await hide('episode', await tell(hidden, '나쁜 제목'));
  expect(await messagesOf(hidden.follower)).toEqual(['2화가 올라왔어요: 괜찮은 제목']);
  await hide('novel', hidden.novelId);
  expect(await messagesOf(hidden.follower)).toEqual([]);
  expect(await messagesOf(left.follower)).toHaveLength(1);
  await leave(left.author);
  expect(await placesHolding(site, '떠난이의제목')).toEqual([]);
});

test('every one of thousands of followers is told, and not again while that notice is fresh and unread', async () => {
  const { novelId, publish } = await followedNovel();
  await site.db.execute(sql`
    with fans as (
      insert into users (email, username, display_name, display_name_key, birth_date, locale, terms_accepted_at, last_login_at, created_at)
      select n || '@example.com', 'fan' || n, 'fan' || n, 'fan' || n, '1990-01-01', 'ko', now(), now(), now() from generate_series(1, 2500) n
      returning id)
    insert into novel_favorites (user_id, novel_id, created_at) select id, ${novelId}, now() from fans`);
  const told = (episodeId: string) =>
    site.db.$count(notifications, eq(notifications.subject, `${novelId}:${episodeId}`));
  const second = await publish('둘');
  await expect.poll(() => told(second), { timeout: 30_000 }).toBe(2501);

  const third = await publish('셋');
  const unfinished = async () =>
    (await site.services.queue.counts()).some((jobs) => jobs.waiting + jobs.running > 0);
  await expect.poll(unfinished, { timeout: 30_000 }).toBe(false);
  expect(await told(third)).toBe(0);
});

test('a reply reaches the writer that it answers, and one’s own does not', async () => {
  const { author, novelId } = await createSerial(site);
  const writer = await site.signUp();
  const { id } = await writer.api.comments.post({ novelId, content: '질문' });
  await writer.api.comments.post({ novelId, content: '덧붙임', parentId: id });
  const reply = await author.api.comments.post({ novelId, content: '대답', parentId: id });
  expect((await writer.api.notifications.list()).items).toMatchObject([
    { url: `/novels/${novelId}/comments?thread=${id}#c-${reply.id}` },
  ]);
});

test('payments, refunds and finished generations are told', async () => {
  const [member, admin] = [await site.signUp(), await site.signUp({ staffRole: 'admin' })];
  await member.api.shop.refund({ orderId: (await buy(member)).id });
  await createCharacter(member);
  const { novelId, episodeIds } = await createSerial(site, [{ price: 500 }]);
  await buyEpisodes(member, novelId, episodeIds);
  const purchaseId = (await member.api.sales.purchases({})).items[0]!.id;
  await admin.api.sales.refund({ purchaseId, reason: '요청' });
  expect((await messagesOf(member)).reverse()).toEqual([
    '₩9,900 결제 영수증을 확인해 보세요.',
    '결제하신 수단으로 ₩9,900 환불했어요.',
    '서윤',
    '500 캐시를 돌려드렸어요.',
  ]);
});

test('a bonus is announced once before it expires, and the daily reward never', async () => {
  const member = await site.signUp();
  expect(await member.api.rewards.claim()).toMatchObject([{ kind: 'daily' }]);
  const counts = [];
  for (const days of [5, 23, 1]) {
    site.advance(days * day);
    await site.runSchedules();
    counts.push((await messagesOf(member)).length);
  }
  expect(counts).toEqual([0, 1, 1]);
});
