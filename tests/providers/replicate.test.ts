import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { createImageProvider } from '#server/providers/image/index.ts';
import { startFakeReplicate } from '#tests/fakes/replicate.ts';
import { failureOf } from './support.ts';

const fake = await startFakeReplicate();
const connect = (deadlineMs: number) =>
  createImageProvider({
    provider: 'replicate',
    apiToken: 'test-token',
    baseUrl: fake.url,
    models: { generate: 'maker/generate', edit: 'maker/edit', fill: 'maker/fill:abc123' },
    deadlineMs,
  });
const provider = await connect(30_000);
const png = await sharp({ create: { width: 64, height: 64, channels: 3, background: '#48c' } })
  .png()
  .toBuffer();
const common = { prompt: 'a bookseller', signal: new AbortController().signal };
const portrait = {
  ...common,
  kind: 'generate' as const,
  shape: 'portrait' as const,
  references: [],
  looks: [],
};

beforeEach(() => fake.reset());
afterAll(() => fake.close());

test.each([false, true])('creates, polls and downloads (list: %s)', async (list) => {
  fake.queue({ kind: 'success', image: png, list, failedPolls: 1 });
  const { image, usage } = await provider.draw(portrait);
  expect(await sharp(image).raw().toBuffer()).toEqual(await sharp(png).raw().toBuffer());
  expect(usage).toMatchObject({ model: 'maker/generate', costMicros: 30_000 });
  expect(fake.requests).toMatchObject([
    { model: 'maker/generate', input: { prompt: 'a bookseller', aspect_ratio: '4:5' } },
  ]);
  expect(fake.headers[0]?.authorization).toBe('Bearer test-token');
});

test.each(['success', 'nsfw'] as const)(
  'uploads an input over 1 MB, and deletes it after a %s',
  async (kind) => {
    const raw = { width: 1200, height: 1200, channels: 3 } as const;
    const large = await sharp(randomBytes(1200 * 1200 * 3), { raw })
      .png()
      .toBuffer();
    fake.queue({ kind });
    await Promise.allSettled([provider.draw({ ...portrait, references: [png, large] })]);
    expect(fake.requests[0]?.input.input_images).toEqual([
      expect.stringMatching(/^data:image\/jpeg/),
      `${fake.url}/files/0`,
    ]);
    expect(fake.uploads).toMatchObject([{ file: { type: 'image/jpeg' }, isDeleted: true }]);
    expect(await sharp(await fake.uploads[0]?.file.arrayBuffer()).metadata()).toMatchObject({ width: 1200 });
  },
);

test('gives each model its own inputs', async () => {
  await provider.draw({ ...portrait, shape: 'landscape', references: Array(9).fill(png) });
  await provider.draw({ ...common, kind: 'edit', image: png });
  await provider.draw({ ...common, kind: 'fill', image: png, mask: png });
  const jpeg = expect.stringMatching(/^data:image\/jpeg;base64,/);
  expect(fake.requests).toMatchObject([
    { input: { aspect_ratio: '16:9', input_images: Array(8).fill(jpeg) } },
    { model: 'maker/edit', input: { input_image: jpeg } },
    { version: 'abc123', input: { image: jpeg, mask: expect.stringMatching(/^data:image\/png;base64,/) } },
  ]);
});

test.each([
  [{ kind: 'status', status: 429 }, 'busy', 3, 0],
  [{ kind: 'status', status: 500 }, 'unavailable', 1, 0],
  [{ kind: 'drop' }, 'unavailable', 1, 0],
  [{ kind: 'nsfw' }, 'refused', 1, 30_000],
  [{ kind: 'failed' }, 'unavailable', 1, 30_000],
  [{ kind: 'aborted' }, 'interrupted', 1, 30_000],
  [{ kind: 'cutDownload' }, 'interrupted', 1, 30_000],
  [{ kind: 'notImage' }, 'invalid', 1, 30_000],
  [{ kind: 'output', output: null }, 'invalid', 1, 30_000],
  [{ kind: 'output', output: 'data:text/plain,hello' }, 'invalid', 1, 30_000],
] as const)('%j fails as %s after %i POSTs', async (behaviour, kind, posts, costMicros) => {
  fake.always(behaviour);
  expect(await failureOf(provider.draw(portrait))).toMatchObject({ kind, usage: { costMicros } });
  expect(fake.requests).toHaveLength(posts);
});

test.each([
  ['truncated', png.subarray(0, png.length - 40)],
  ['SVG', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')],
  ['oversized', Buffer.concat([png, Buffer.alloc(21 * 1024 * 1024)])],
])('refuses a file that is %s', async (_, image) => {
  fake.queue({ kind: 'success', image });
  expect((await failureOf(provider.draw(portrait))).kind).toBe('invalid');
});

test('succeeds after being turned away once', async () => {
  fake.queue({ kind: 'status', status: 429 });
  expect((await provider.draw(portrait)).usage.costMicros).toBe(30_000);
  expect(fake.requests).toHaveLength(2);
});

test('cancels the prediction at the deadline', async () => {
  fake.queue({ kind: 'hang' });
  expect((await failureOf((await connect(800)).draw(portrait))).kind).toBe('timeout');
  expect(fake.cancelled).toHaveLength(1);
});

test('cancels the prediction when aborted', async () => {
  fake.queue({ kind: 'hang' });
  const controller = new AbortController();
  const failure = failureOf(provider.draw({ ...portrait, signal: controller.signal }));
  await vi.waitFor(() => expect(fake.requests).toHaveLength(1), { interval: 1, timeout: 10_000 });
  controller.abort();
  expect((await failure).kind).toBe('aborted');
  expect(fake.cancelled).toHaveLength(1);
});
