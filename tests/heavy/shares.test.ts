import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { imageUrl, quotaMegabytes } from '#domain/base/images.ts';
import { megabyte } from '#domain/bodies.ts';
import { storeDrawnImage } from '#server/features/base/images/store.ts';
import { mostStreamsForMember } from '#server/http/admission.ts';
import { createQueue, type Job } from '#server/platform/queue.ts';
import { createLocalFileStore } from '#server/providers/files/local.ts';
import { json } from '#tests/formats/support.ts';
import { picture } from '#tests/support/characters.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';
import { createClient, failureOf as failureIn } from '../../client/index.ts';

let site: Site;
beforeAll(async () => {
  site = await startSite({ http: true, env: { LOG_LEVEL: 'silent' } });
});
afterEach(() => vi.restoreAllMocks());
afterAll(() => site.stop());

async function clientOf(member: Member) {
  const { token } = await member.api.accounts.createToken({ name: 'script' });
  return createClient({ url: site.url, token, locale: 'en' });
}

const setPhoto = (member: Member, content: Buffer) =>
  member.api.profiles.setPhoto({ from: 'file', photo: { content } });

describe('bodies', () => {
  test('a procedure refuses more than it can use, and says how much that is', async () => {
    const client = await clientOf(await site.signUp());
    const tooLong = client.accounts.createToken.mutate({ name: 'a'.repeat(megabyte) });
    expect(await tooLong.catch(failureIn)).toMatchObject({
      status: 413,
      message: 'That is too much to send. This request takes up to 1 MB.',
    });
  });

  test('a file travels as an upload or as base64, with the same result', async () => {
    const client = await clientOf(await site.signUp());
    const content = json({ name: '서윤', description: `사서${' '.repeat(1.5 * megabyte)}` });
    const sent = vi.spyOn(globalThis, 'fetch');
    for (const form of [content, content.toString('base64')])
      expect((await client.cards.stage.mutate({ file: { name: '서윤.json', content: form } })).name).toBe(
        '서윤',
      );
    expect(sent.mock.calls.map(([, init]) => init?.body instanceof FormData)).toEqual([true, false]);
  });

  test('a text far past its limit is refused without being cleaned', async () => {
    const member = await site.signUp();
    const normalize = vi.spyOn(String.prototype, 'normalize');
    const failure = await failureOf(member.api.accounts.createToken({ name: '가'.repeat(3_000_000) }));
    expect(Object.keys(failure.fields)).toEqual(['name']);
    expect(normalize.mock.contexts.filter((text) => String(text).length > 1_000_000)).toHaveLength(0);
  });
});

test('a member has so many event streams, and gets one back when it closes', async () => {
  const [greedy, other] = [await site.signUp(), await site.signUp()];
  const open = (member: Member) =>
    fetch(`${site.url}/api/trpc/site.events`, { headers: { cookie: member.cookieHeader() } });
  const streams = await Promise.all(Array.from({ length: mostStreamsForMember + 3 }, () => open(greedy)));
  expect(streams.filter(({ status }) => status === 429)).toHaveLength(3);
  streams.push(await open(other));
  expect(streams.at(-1)!.status).toBe(200);
  for (const { body } of streams) await body!.cancel();
  await vi.waitFor(async () => {
    const again = await open(greedy);
    await again.body!.cancel();
    expect(again.status).toBe(200);
  });
});

test('uploads stop at the plan’s quota, and drawn pictures do not count', async () => {
  const member = await site.signUp();
  await setPhoto(member, await picture('red'));
  const { usedBytes } = await member.api.privacy.storage();
  expect(usedBytes).toBeGreaterThan(0);
  vi.spyOn(quotaMegabytes, 'free', 'get').mockReturnValue((usedBytes * 2.5) / megabyte);
  const pictures = await Promise.all(['green', 'blue', 'gold'].map((colour) => picture(colour)));
  const outcomes = await Promise.allSettled(pictures.map((content) => setPhoto(member, content)));
  expect(outcomes.flatMap((one) => (one.status === 'rejected' ? one.reason.failure.code : []))).toEqual([
    'server.quotaFull',
    'server.quotaFull',
  ]);
  const before = await member.api.privacy.storage();
  await storeDrawnImage(await member.context(), await picture('gray'));
  expect(await member.api.privacy.storage()).toEqual(before);
});

describe('a full disk', () => {
  function newFolder() {
    const folder = mkdtempSync(join(tmpdir(), 'inyeon-test-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    return folder;
  }

  test('is named, shows on the health pages, and still serves what is stored', async () => {
    const [member, admin] = [await site.signUp(), await site.signUp({ staffRole: 'admin' })];
    await setPhoto(member, await picture('teal'));
    const used = await member.api.privacy.storage();
    const full = createLocalFileStore(newFolder(), false, Infinity);
    vi.spyOn(site.services.files, 'put').mockImplementation(full.put);
    vi.spyOn(site.services.files, 'hasRoom').mockImplementation(full.hasRoom!);

    expect(await failureOf(setPhoto(member, await picture('navy')))).toMatchObject({
      code: 'server.diskFull',
      status: 503,
    });
    expect(await member.api.privacy.storage()).toEqual(used);
    const { photo } = (await member.api.site.shell()).viewer!;
    const shown = await fetch(site.url + imageUrl(photo!, 80), {
      headers: { cookie: member.cookieHeader() },
    });
    expect([shown.status, shown.headers.get('content-type')]).toEqual([200, 'image/webp']);
    expect(await (await fetch(`${site.url}/healthz`)).json()).toEqual({ status: 'disk-full' });
    expect(await admin.api.admin.health()).toMatchObject({ diskIsFull: true, filesWork: false });
  });

  test('a write that fails leaves no file behind', async () => {
    const folder = newFolder();
    mkdirSync(join(folder, 'taken'));
    await expect(createLocalFileStore(folder, false).put('taken', Buffer.from('a'))).rejects.toThrow();
    expect(readdirSync(folder)).toEqual(['taken']);
  });
});

test('a run of queries lets other work in', async () => {
  let turns = 0;
  const timer = setInterval(() => turns++, 1);
  await site.db.transaction(async () => {
    for (let count = 0; count < 10; count++) await site.db.execute(sql`select pg_sleep(0.025)`);
  });
  clearInterval(timer);
  expect(turns).toBeGreaterThanOrEqual(4);
});

test('one member takes a few job slots, and mail goes even when all are taken', async () => {
  const { services } = site;
  await services.queue.stop();
  await site.idle();
  const queue = await createQueue(services.connection, services.events, services.log);
  const begun: string[] = [];
  let finish = () => {};
  const finished = new Promise<void>((resolve) => (finish = resolve));
  onTestFinished(finish);
  const [slow, mail] = (['foreground', 'vital'] as const).map((priority): Job<{ owner: string }> => ({
    name: priority,
    priority,
    retries: 0,
    run: (_services, { owner }) => (begun.push(owner), finished),
  }));
  const add = async (job: typeof slow, owner: string, count: number) => {
    for (let added = 0; added < count; added++) await queue.enqueue(job!, { owner }, owner);
    // Jobs of one millisecond are in no order.
    await delay(2);
  };
  await add(slow, 'a', 20);
  for (const owner of 'bcde') await add(slow, owner, 2);
  queue.work({ ...services, config: { ...services.config, jobConcurrency: 9 } }, [slow!, mail!] as Job[]);
  await vi.waitFor(() => expect(begun.join('')).toBe('aabbccdde'), 10_000);
  await add(mail, 'M', 1);
  await vi.waitFor(() => expect(begun.join('')).toBe('aabbccddeM'), 10_000);
  finish();
  await vi.waitFor(() => expect(begun).toHaveLength(29), 10_000);
  await queue.stop();
});
