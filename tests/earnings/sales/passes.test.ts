import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { hour, minute } from '#domain/time.ts';
import { createSerial } from '#tests/support/novels.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
beforeAll(async () => {
  site = await startSite();
});
afterEach(async () => expect(await site.audit()).toEqual([]));
afterAll(() => site.stop());

/** Four paid episodes, of which the last is left out. */
async function serialWithPasses() {
  const serial = await createSerial(site, Array(4).fill({ price: 100 }));
  const setSerial = (changes: object) =>
    serial.author.api.studio.novels.setSerial({ id: serial.novelId, ...changes });
  await setSerial({ passWaitHours: 12, passExcluded: 1 });
  const reader = await site.signUp();
  return {
    ...serial,
    setSerial,
    reader,
    use: (index: number, member: Member = reader) =>
      member.api.sales.usePass({ episodeId: serial.episodeIds[index]! }),
    accesses: async () =>
      (await reader.api.reading.episodes({ novelId: serial.novelId })).items.map(({ access }) => access),
    notices: async () =>
      (await reader.api.notifications.list({})).items.filter(
        ({ url }) => url === `/novels/${serial.novelId}`,
      ),
  };
}

test('a pass opens one episode for 72 hours, is back after the wait, and is announced once', async () => {
  const { reader, novelId, author, use, accesses, notices } = await serialWithPasses();
  const cash = await reader.cash();
  expect([await use(0), await use(0)]).toEqual([{ used: true }, { used: false }]);
  expect(await accesses()).toEqual(['rented', 'locked', 'locked', 'locked']);
  const { backAt } = (await reader.api.reading.novel({ novelId })).pass!;
  expect(Math.round((Date.parse(backAt!) - site.services.clock.now().getTime()) / minute)).toBe(720);

  site.advance(12 * hour - minute);
  await site.runSchedules();
  expect([(await failureOf(use(1))).code, await notices()]).toEqual(['sales.passNotBack', []]);
  site.advance(minute);
  for (let run = 0; run < 2; run++) await site.runSchedules();
  expect(await notices()).toMatchObject([{ message: '기다리면 무료 이용권이 채워졌어요.' }]);
  expect((await failureOf(use(3))).code).toBe('sales.noPassHere');
  await use(1);

  // Passes do not pile up while the reader is away.
  site.advance(60 * hour);
  expect(await accesses()).toEqual(['locked', 'rented', 'locked', 'locked']);
  await use(2);
  expect((await failureOf(use(0))).code).toBe('sales.passNotBack');
  expect([await reader.cash(), (await author.api.settlements.rows()).items]).toEqual([cash, []]);
});

test('tabs that ask at once spend one pass, and each novel has its own', async () => {
  const { reader, use, accesses } = await serialWithPasses();
  const outcomes = await Promise.allSettled([0, 1, 2].map((index) => use(index)));
  expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  expect((await accesses()).filter((access) => access === 'rented')).toHaveLength(1);
  expect(await (await serialWithPasses()).use(0, reader)).toEqual({ used: true });
});

test('an open episode can be bought for good, and outlasts the end of passes but not its time', async () => {
  const { reader, novelId, episodeIds, setSerial, use, accesses, notices } = await serialWithPasses();
  await use(0);
  await buyEpisodes(reader, novelId, [episodeIds[0]!]);
  site.advance(12 * hour);
  await use(1);
  await setSerial({ passWaitHours: null });
  expect((await reader.api.reading.episode({ episodeId: episodeIds[1]! })).pass?.openUntil).toEqual(
    expect.any(String),
  );
  site.advance(72 * hour);
  await site.runSchedules();
  expect([await accesses(), await notices()]).toEqual([['owned', 'locked', 'locked', 'locked'], []]);
  expect((await failureOf(use(2))).code).toBe('sales.noPassHere');
});
