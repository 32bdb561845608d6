import { eq } from 'drizzle-orm';
import iconv from 'iconv-lite';
import { afterAll, expect, test } from 'vitest';
import { manuscriptImports } from '#db/schema/studio.ts';
import { exportFormats } from '#domain/novels/vocabulary.ts';
import { minute } from '#domain/time.ts';
import { importJob } from '#server/features/studio/manuscript/run.ts';
import { failureOf, startSite } from '#tests/support/site.ts';
import { startNovel } from './support.ts';

const site = await startSite();
afterAll(() => site.stop());

const serial = (count: number) =>
  Array.from({ length: count }, (_, at) => `${at + 1}화\n${at + 1}번째 밤이 왔다.\n문이 열렸다.`).join(
    '\n\n',
  );

async function upload(content: Buffer | string) {
  const novel = await startNovel(site);
  const { studio, novelId } = novel;
  const { id } = await studio.manuscripts.upload({
    novelId,
    file: { name: '원고', content: Buffer.from(content) },
  });
  const latest = async () => (await studio.manuscripts.latest({ novelId }))!;
  const finished = () => expect.poll(async () => (await latest()).status, { timeout: 60_000 }).toBe('done');
  async function run() {
    await studio.manuscripts.start({ id });
    await finished();
  }
  async function drafts() {
    const { items } = await studio.episodes.list({ novelId, list: 'waiting' });
    return Promise.all(items.map(async (episode) => [episode.title, await novel.textOf(episode.id)]));
  }
  return { ...novel, id, latest, finished, run, drafts };
}

test('the author fixes the split, and nothing is an episode before they confirm', async () => {
  const { id, studio, latest, run, drafts } = await upload(
    iconv.encode('1화\r\n똠방각하가 왔다.\r\n2화\r\n비가 왔다.\r\n막간\r\n눈이 왔다.', 'cp949'),
  );
  expect((await latest()).parts).toMatchObject([
    { title: '1화', opening: '똠방각하가 왔다.', withoutSpaces: 8 },
    { title: '2화', index: 2 },
  ]);
  expect((await studio.manuscripts.paragraphs({ id, from: 2 })).items[2]).toEqual({ index: 4, text: '막간' });
  await studio.manuscripts.changeSplit({ id, index: 4, change: { kind: 'start', isHeading: true } });
  await studio.manuscripts.changeSplit({ id, index: 2, change: { kind: 'join' } });
  await studio.manuscripts.changeSplit({ id, index: 0, change: { kind: 'rename', title: '손님' } });
  expect(
    (
      await failureOf(
        studio.manuscripts.changeSplit({ id, index: 99, change: { kind: 'start', isHeading: false } }),
      )
    ).code,
  ).toBe('files.startOutOfRange');
  expect(await drafts()).toEqual([]);

  const stranger = (await startNovel(site)).studio.manuscripts;
  for (const call of [
    () => stranger.paragraphs({ id, from: 0 }),
    () => stranger.start({ id }),
    () => stranger.discard({ id }),
  ])
    expect((await failureOf(call())).status).toBe(404);

  await Promise.all([run(), run()]);
  expect(await drafts()).toEqual([
    ['손님', '똠방각하가 왔다.\n2화\n비가 왔다.'],
    ['막간', '눈이 왔다.'],
  ]);
});

test('a limit is refused by name, and an episode that is too long can be divided', async () => {
  expect((await failureOf(upload(serial(2001)))).message).toContain('2,000');
  expect((await failureOf(upload(Buffer.alloc(20 * 2 ** 20 + 1, 'a')))).message).toContain('20');
  const { id, studio, run, titles } = await upload(`1화\n${'가'.repeat(60_000)}\n${'나'.repeat(60_000)}`);
  expect((await failureOf(studio.manuscripts.start({ id }))).message).toContain('100,000');
  await studio.manuscripts.changeSplit({ id, index: 2, change: { kind: 'start', isHeading: false } });
  await run();
  expect(await titles('waiting')).toHaveLength(2);
});

test('1,000 episodes import once and in order, even when a stalled import is run twice', async () => {
  const { id, studio, novelId, finished } = await upload(serial(1000));
  // As a restart leaves it: started, with no job.
  await site.db.update(manuscriptImports).set({ status: 'running' }).where(eq(manuscriptImports.id, id));
  site.advance(2 * minute);
  await Promise.all([importJob.run(site.services, { id }), site.runSchedules()]);
  await finished();
  expect(await studio.episodes.publishMany({ novelId, count: 5000, freeUpTo: 951 })).toEqual({
    published: 1000,
  });
  const { items, nextFrom } = await studio.episodes.list({ novelId, list: 'published', from: 952 });
  expect(items.filter(({ number, title }) => title === `${number}화`)).toHaveLength(50);
  expect([items[0]?.price, items[1]?.price, nextFrom]).toEqual([500, 0, 902]);
  expect(await site.audit()).toEqual([]);
});

test.each(exportFormats)('a novel exported as %s imports to the same text', async (format) => {
  const { studio, novelId, write, publish, save } = await startNovel(site);
  await write('초안 <끝>', '　들여 쓴 문단 & 기호.\n\n2화\n마지막 줄');
  await save(await publish('첫 편지'), { text: '고치는 중' });
  async function roundTrip(options: object) {
    const file = await studio.manuscripts.export({ novelId, format, ...options });
    expect(file.fileName).toBe(`달빛 우체국.${format}`);
    const copy = await upload(Buffer.from(file.content, 'base64'));
    await copy.run();
    return copy.drafts();
  }
  expect(await roundTrip({})).toEqual([
    ['첫 편지', '고치는 중'],
    ['초안 <끝>', '　들여 쓴 문단 & 기호.\n\n2화\n마지막 줄'],
  ]);
  expect(await roundTrip({ scope: 'published' })).toEqual([['첫 편지', '첫 편지의 본문.']]);
  expect((await failureOf(roundTrip({ from: 3 }))).code).toBe('studio.nothingToExport');
});
