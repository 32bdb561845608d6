import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parseConfig } from '#server/platform/config.ts';
import { knownMigrations } from '#server/platform/database.ts';
import { createFileStore } from '#server/providers/files/index.ts';
import { seoyun } from '#tests/support/characters.ts';
import { administer } from '#tests/support/database.ts';
import { runCommand, signUpOverHttp } from '#tests/support/process.ts';
import { newAccount } from '#tests/support/site.ts';
import { createClient } from '../../client/index.ts';
import { startCluster, type Cluster } from './support/cluster.ts';
import { startNginx } from './support/nginx.ts';

const patient = { timeout: 60_000 };
let cluster: Cluster;
let nginx: Awaited<ReturnType<typeof startNginx>>;

beforeAll(async () => {
  cluster = await startCluster({ TRUST_PROXY: '1', RATE_LIMIT_FACTOR: '1', LOG_LEVEL: 'info' });
  const ports = cluster.webs.map(({ port }) => port);
  nginx = await cluster.kept(startNginx(cluster.newFolder(), ports), (part) => part.stop());
});
afterAll(() => cluster?.stop());

const rows = async (query: string) => [...(await administer(query, cluster.env.DATABASE_URL))];

async function onEach() {
  const token = await signUpOverHttp(cluster.webs[0]!.url);
  const [first, second] = cluster.webs.map(({ url }) => createClient({ url, token }));
  return { token, first: first!, second: second! };
}

test('three processes that start together migrate once, and add the guide once', async () => {
  expect(await rows('select from drizzle.__drizzle_migrations')).toHaveLength(knownMigrations().length);
  expect(await rows(`select from characters where slug = 'guide'`)).toHaveLength(1);
  expect(cluster.instances.map((one) => one.log()).join('')).not.toContain('"level":"error"');
});

test('behind nginx, HTTPS is seen, a sign-in holds on both instances, and one request id joins the logs', async () => {
  const account = newAccount();
  const { headers } = await nginx.ask('/api/trpc/accounts.signUp', {
    json: account,
    headers: { origin: nginx.url },
  });
  const session = headers['set-cookie']!.find((line) => line.startsWith('inyeon_session'))!;
  expect(session).toContain('; Secure');

  const page = () => nginx.ask('/profile', { headers: { cookie: session.split(';')[0]! } });
  const pages = [await page(), await page()];
  expect(new Set(pages.map((one) => one.headers['x-instance'])).size).toBe(2);
  for (const { body } of pages) expect(body).toContain(account.displayName);
  expect((await nginx.ask('/robots.txt')).body).toContain(`${nginx.url}/sitemap.xml`);
  expect(headers['x-request-id']).toMatch(/^[0-9a-f]{32}$/);
  await expect.poll(() => cluster.webs.map((one) => one.log()).join('')).toContain(headers['x-request-id']);
  await nginx.ask('/setup?token=one-time');
  await expect.poll(nginx.log).toContain('GET /setup');
  expect(nginx.log()).toContain(headers['x-request-id']);
  expect(nginx.log()).not.toContain('one-time');
});

test("a rate limit is shared, and follows the visitor's address whatever they claim", async () => {
  const signUp = (from: string, claimed: string) =>
    nginx.ask('/api/trpc/accounts.signUp', {
      json: { ...newAccount(), birthDate: '2999-01-01' },
      from,
      headers: { 'x-forwarded-for': claimed },
    });
  const statuses = [];
  for (let count = 0; count < 61; count++)
    statuses.push((await signUp('127.0.0.2', `203.0.113.${count}`)).status);
  expect(statuses).toEqual([...Array(60).fill(400), 429]);
  expect((await signUp('127.0.0.3', '127.0.0.2')).status).toBe(400);
});

test('a reply that starts on one instance is followed on the other and through nginx, and stopped from the other', async () => {
  const { token, first, second } = await onEach();
  cluster.model.queue({ kind: 'pause', before: '여기까지 말하고', only: 'text' });
  const replyId = (await first.chat.send.mutate({ characterId: 'test', id: randomUUID(), message: '안녕' }))
    .reply!.id;
  const events = [];
  const following = second.chat.follow.subscribe({ replyId }, { onData: (event) => void events.push(event) });
  const input = encodeURIComponent(JSON.stringify({ replyId }));
  const stream = await nginx.open(`/api/trpc/chat.follow?input=${input}`, {
    headers: { authorization: `Bearer ${token}` },
  });
  let proxied = '';
  stream.setEncoding('utf8').on('data', (text) => (proxied += text));

  await expect.poll(() => events.map(({ text }) => text).join(''), patient).toBe('여기까지 말하고');
  await expect.poll(() => proxied, patient).toContain('"type":"text"');
  await second.chat.stop.mutate({ replyId });
  await expect
    .poll(() => events.at(-1), patient)
    .toMatchObject({ type: 'end', reply: { status: 'done', text: '여기까지 말하고' } });
  following.unsubscribe();
  stream.destroy();
});

test('a job asked of the instance that runs none is done elsewhere, announced live, and its picture served by both', async () => {
  const { token, first } = await onEach();
  const events = [];
  const listening = first.site.events.subscribe(undefined, { onData: (event) => void events.push(event) });
  await expect.poll(() => events, patient).toEqual([{ type: 'connected' }]);
  const { generationId: id } = await first.characters.create.mutate({
    ...seoyun,
    requestId: randomUUID(),
    quote: 'characterCreate:1',
  });
  const { result } = await first.generations.get.query({ id, waitSeconds: 50 });
  await expect.poll(() => events, patient).toContainEqual({ type: 'generation', id });
  listening.unsubscribe();

  const { character } = await first.chat.open.query({ characterId: result!.id });
  for (const { url } of cluster.webs) {
    const portrait = await fetch(`${url}${character.portrait}/80.webp`, {
      headers: { authorization: `Bearer ${token}` },
    });
    expect(portrait.headers.get('content-type')).toBe('image/webp');
  }
});

test('a scheduled episode is published by whichever process comes to it first', async () => {
  await onEach();
  const [{ id }] = await rows(`
    with novel as (
      insert into novels (title, description, genres, tags, age_rating, locale, publish_days, publish_time, search_terms, created_at, updated_at)
      values ('예약', '', '{fantasy}', '{}', 'all', 'ko', '{}', '20:00', '', now(), now()) returning id
    ), episode as (
      insert into episodes (novel_id, status, number, title, scheduled_at, created_at, updated_at)
      select id, 'scheduled', 1, '첫 화', now(), now(), now() from novel returning id
    ), text as (insert into episode_texts select id, '[]', '' from episode)
    select id from novel`);
  const published = `select number, episode_count from episodes join novels on novels.id = novel_id where novel_id = '${id}' and episodes.status = 'published'`;
  await expect.poll(() => rows(published), patient).toEqual([{ number: 1, episode_count: 1 }]);
});

test('the bucket lists past one page, tells a missing file from a missing bucket, and refuses a wrong key', async () => {
  await cluster.seaweed.makeBucket('many');
  const store = (changes: object) => createFileStore(parseConfig({ ...cluster.env, ...changes }).files);
  const files = await store({ S3_URL: `${cluster.seaweed.origin}/many/` });
  const keys = Array.from({ length: 1020 }, (_, index) => `folder${index % 3}/${index}`);
  for (let start = 0; start < keys.length; start += 20)
    await Promise.all(keys.slice(start, start + 20).map((key) => files.put(key, Buffer.from(key))));
  const listed = [];
  for await (const key of files.list()) listed.push(key);
  expect(listed.sort()).toEqual(keys.sort());

  await files.remove(keys[0]!);
  expect([await files.get(keys[0]!), String(await files.get(keys[1]!))]).toEqual([undefined, keys[1]]);
  await expect((await store({ S3_URL: `${cluster.seaweed.origin}/none` })).get('a')).rejects.toThrow(
    'NoSuchBucket',
  );
  await expect((await store({ S3_SECRET_ACCESS_KEY: 'wrong' })).get('a')).rejects.toThrow('403');
});

test('the running site is backed up from the bucket, and restored to another database and bucket', async () => {
  const archive = join(cluster.newFolder(), 'site.tar.gz');
  const saved = await runCommand(['backup', archive], cluster.env);
  await rows('create database restored');
  await cluster.seaweed.makeBucket('restored');
  const elsewhere = {
    DATABASE_URL: cluster.postgres.urlOf('restored'),
    S3_URL: `${cluster.seaweed.origin}/restored`,
  };
  const restored = await runCommand(['restore', archive], { ...cluster.env, ...elsewhere });
  const [amounts] = /\d+ rows and [1-9]\d* files/.exec(saved.stdout)!;
  expect(restored).toMatchObject({ code: 0, stdout: expect.stringContaining(amounts) });
  expect((await runCommand(['doctor'], { ...cluster.env, ...elsewhere })).stdout).toContain('ok   Files');
});

test('nginx goes on with one instance, and readiness follows the database while liveness does not', async () => {
  await cluster.webs[0]!.kill('SIGKILL');
  for (let count = 0; count < 4; count++) expect((await nginx.ask('/characters')).status).toBe(200);
  const statuses = (path: string) =>
    Promise.all([cluster.webs[1]!, cluster.worker].map(async ({ url }) => (await fetch(url + path)).status));
  await cluster.postgres.stop('immediate');
  expect([await statuses('/healthz'), await statuses('/livez')]).toEqual([
    [503, 503],
    [200, 200],
  ]);
  expect((await nginx.ask('/characters')).status).toBe(503);
  await cluster.postgres.start();
  await expect.poll(() => statuses('/healthz'), patient).toEqual([200, 200]);
  expect((await nginx.ask('/characters')).status).toBe(200);
});
