import { eq } from 'drizzle-orm';
import iconv from 'iconv-lite';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { manuscriptImports } from '#db/schema/novels/studio.ts';
import { exportFormats } from '#domain/novels/vocabulary.ts';
import { minute } from '#domain/time.ts';
import { importJob } from '#server/features/novels/studio/manuscript/run.ts';
import { readJob } from '#server/features/novels/studio/manuscript/upload.ts';
import { outlineEpisodes, readManuscript } from '#server/formats/manuscripts/index.ts';
import { AppError } from '#server/platform/errors.ts';
import { zip } from '#tests/formats/support.ts';
import { failureOf, startSite } from '#tests/support/site.ts';
import { picture, startNovel } from './support.ts';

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
  expect([items[0]?.price, items[1]?.price, nextFrom]).toEqual([100, 0, 902]);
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

async function filesOf(id: string) {
  const keys: string[] = [];
  for await (const key of site.services.files.list()) if (key.includes(id)) keys.push(key);
  return keys;
}

const epub = (page: string, more = {}) =>
  zip({
    'META-INF/container.xml': '<rootfile full-path="book.opf"/>',
    'book.opf': '<item id="a" href="a.xhtml" media-type="application/xhtml+xml"/><itemref idref="a"/>',
    'a.xhtml': page,
    ...more,
  });

test('a long manuscript is parsed once, and a change to its split loads only the pieces at its edges', async () => {
  const episode = (at: number) => `${at + 1}화\n${'비가 오는 밤이었다. 😀\n'.repeat(300)}`;
  const text = Array.from({ length: 60 }, (_, at) => episode(at)).join('');
  const { id, studio, latest, run, titles } = await upload(text);
  expect((await filesOf(id)).length).toBeGreaterThan(4);
  const [work, get] = [vi.spyOn(site.services.workers, 'run'), vi.spyOn(site.services.files, 'get')];
  await studio.manuscripts.changeSplit({ id, index: 301, change: { kind: 'rename', title: '둘째 밤' } });
  expect(get).not.toHaveBeenCalled();
  for (const index of [3010, 3311])
    await studio.manuscripts.changeSplit({ id, index, change: { kind: 'join' } });
  await Promise.all(
    [3200, 9000].map((index) =>
      studio.manuscripts.changeSplit({ id, index, change: { kind: 'start', isHeading: true } }),
    ),
  );
  expect(work).not.toHaveBeenCalled();
  expect(new Set(get.mock.calls.flat()).size).toBeLessThan(4);
  vi.restoreAllMocks();

  const { paragraphs, starts } = await readManuscript(Buffer.from(text));
  const expected = outlineEpisodes(paragraphs, [
    ...starts.filter(({ index }) => index !== 3010 && index !== 3311),
    ...[3200, 9000].map((index) => ({ index, headingIndex: index })),
    { index: 301, headingIndex: 301, title: '둘째 밤' },
  ]);
  expect((await latest()).parts).toEqual(expected.map(({ headingIndex: _heading, ...part }) => part));
  await run();
  expect((await titles('waiting')).slice(0, 2)).toEqual(['1 1화', '2 둘째 밤']);
  await expect.poll(() => filesOf(id)).toEqual([]);
});

test('a file is read in the background, which can fail, be cancelled or outlast a restart', async () => {
  const { studio, novelId } = await startNovel(site);
  const latest = () => studio.manuscripts.latest({ novelId });
  const send = async (content: Buffer) =>
    (await studio.manuscripts.upload({ novelId, file: { content }, inBackground: true })).id;
  const reaches = (status: string) =>
    expect.poll(async () => (await latest())?.status, { timeout: 60_000 }).toBe(status);

  const crowded = epub(`<p>${'a<b>b</b>'.repeat(100)}</p>`.repeat(100_000));
  const failed = await send(crowded);
  expect((await failureOf(studio.manuscripts.start({ id: failed }))).code).toBe('studio.importNotRead');
  await reaches('failed');
  expect((await latest())?.failure).toMatchObject({
    code: 'files.tooComplex',
    message: expect.stringContaining('복잡'),
  });
  await expect.poll(() => filesOf(failed)).toEqual([]);

  // A reading that ends only when it is told to.
  const work = vi.spyOn(site.services.workers, 'run').mockImplementationOnce(
    (_name, _input, { signal, onProgress }) =>
      new Promise((_resolve, reject) => {
        onProgress?.(0.5);
        signal?.addEventListener('abort', reject);
      }),
  );
  const cancelled = await send(Buffer.from(serial(3)));
  await expect.poll(async () => (await latest())?.percent, { timeout: 10_000 }).toBe(40);
  await studio.manuscripts.discard({ id: cancelled });
  await expect.poll(() => work.mock.calls[0]?.[2].signal?.aborted, { timeout: 10_000 }).toBe(true);
  expect([await latest(), await filesOf(cancelled)]).toEqual([null, []]);

  vi.spyOn(readJob, 'run').mockResolvedValueOnce();
  await send(Buffer.from(serial(3)));
  site.advance(2 * minute);
  await site.runSchedules();
  await reaches('preview');
  expect((await latest())?.parts).toHaveLength(3);
  vi.restoreAllMocks();
});

test('a stopped import keeps the drafts that it has made', async () => {
  const { id, studio, novelId, latest } = await upload(serial(120));
  const { publish } = site.services.events;
  vi.spyOn(site.services.events, 'publish').mockImplementation(async (topic, event) => {
    if (JSON.stringify(event ?? '').includes(id)) await studio.manuscripts.stop({ id });
    return publish(topic, event);
  });
  await studio.manuscripts.start({ id });
  await expect.poll(() => filesOf(id), { timeout: 10_000 }).toEqual([]);
  vi.restoreAllMocks();
  expect(await latest()).toMatchObject({ status: 'done', imported: 50 });
  expect((await studio.novels.get({ id: novelId })).waitingCount).toBe(50);
});

test('a manuscript that the first release stored as one file still opens', async () => {
  const { studio, novelId, titles } = await startNovel(site);
  const id = crypto.randomUUID();
  const paragraphs = ['1화', '비가 왔다.', '막간', '눈이 왔다.'].map((text) => ({
    type: 'paragraph',
    children: [{ text }],
  }));
  await site.services.files.put(`manuscripts/${id}.json`, Buffer.from(JSON.stringify(paragraphs)));
  await site.db.insert(manuscriptImports).values({
    id,
    novelId,
    fileName: '원고.txt',
    parts: [
      {
        index: 0,
        headingIndex: 0,
        title: '1화',
        withSpaces: 16,
        withoutSpaces: 12,
        opening: '비가 왔다.',
        tooLong: false,
      },
    ],
    leftOut: { contents: 0, pictures: 1, notes: 0 },
    updatedAt: site.services.clock.now(),
  });
  expect((await studio.manuscripts.latest({ novelId }))?.leftOut.pictures).toBe(1);
  await studio.manuscripts.changeSplit({ id, index: 2, change: { kind: 'start', isHeading: true } });
  await studio.manuscripts.start({ id });
  await expect.poll(() => filesOf(id), { timeout: 10_000 }).toEqual([]);
  expect(await titles('waiting')).toEqual(['1 1화', '2 막간']);
});

test('pictures become the novel’s own, so that the drafts can be saved and exported with them', async () => {
  const whole = await picture('teal');
  const page = '<h1>1화</h1><p>가.</p><img src="a.png" alt="달"/><img src="cut.png"/><p>나.</p>';
  const { studio, novelId, latest, run, draftOf, save } = await upload(
    epub(page, { 'a.png': whole, 'cut.png': whole.subarray(0, -200) }),
  );
  expect(await latest()).toMatchObject({
    pictures: 1,
    leftOut: { pictures: 1, lostPictures: [{ name: 'cut.png', reason: 'unreadable' }] },
  });
  await run();
  const { id } = (await studio.episodes.list({ novelId, list: 'waiting' })).items[0]!;
  const { document } = await draftOf(id);
  expect(document).toMatchObject([
    { type: 'paragraph' },
    { type: 'image', alt: '달', width: 300, height: 200 },
    { type: 'paragraph' },
  ]);
  expect(await save(id, { title: '달밤', document })).toMatchObject({ outcome: 'saved' });
  const file = await studio.manuscripts.export({ novelId, format: 'docx' });
  expect((await readManuscript(Buffer.from(file.content, 'base64'))).pictures).toHaveLength(1);
});

test('an export stops when its author leaves, and their next one runs', async () => {
  const { author, studio, novelId, run } = await upload(serial(2));
  await run();
  const wanted = { novelId, format: 'txt' } as const;
  const left = new AbortController();
  const { api } = site.visitor({ signal: left.signal, cookie: (name) => author.cookies.get(name) });
  const { workers } = site.services;
  const runTask = workers.run.bind(workers);
  const writing = vi.spyOn(workers, 'run').mockImplementationOnce((...task) => {
    queueMicrotask(() => left.abort(new AppError('server.abandoned')));
    return runTask(...task);
  });
  onTestFinished(() => writing.mockRestore());
  expect((await failureOf(api.studio.manuscripts.export(wanted))).code).toBe('server.abandoned');
  expect(writing.mock.settledResults).toMatchObject([{ type: 'rejected' }]);
  const { content } = await studio.manuscripts.export(wanted);
  expect(Buffer.from(content, 'base64').toString()).toContain('2번째 밤이 왔다.');
});
