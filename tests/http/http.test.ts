import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { sessions } from '#db/schema/accounts/accounts.ts';
import { after, day } from '#domain/time.ts';
import { standardRewards } from '#server/features/accounts/rewards/standard-rewards.ts';
import { networkOf } from '#server/http/request-context.ts';
import { writeSetting } from '#server/platform/site-settings.ts';
import { createCharacter } from '#tests/support/characters.ts';
import { newAccount, password, startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
let member: Member;
beforeAll(async () => {
  site = await startSite({ http: true });
  member = await site.signUp();
});
afterAll(() => site.stop());

const get = (path: string, headers = {}) => fetch(site.url + path, { headers, redirect: 'manual' });
const post = (path: string, fields: Record<string, string>, headers = {}) =>
  fetch(site.url + path, { method: 'POST', body: new URLSearchParams(fields), headers, redirect: 'manual' });

test('pages carry a CSP whose nonce is on every inline script, and /healthz answers', async () => {
  const response = await get('/');
  const nonce = /script-src 'self' 'nonce-([^']+)'/.exec(
    response.headers.get('content-security-policy')!,
  )![1];
  const scripts = (await response.text()).match(/<script[^>]*>/g)!;
  expect(scripts.filter((script) => !script.includes(`nonce="${nonce}"`))).toEqual([]);
  expect(response.headers.get('x-frame-options')).toBe('DENY');
  expect((await get('/healthz')).status).toBe(200);
});

describe('the origin check', () => {
  const foreign = [
    { origin: 'https://elsewhere.example' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
  ];

  test.each([
    '/login',
    '/preferences',
    '/chat/test?_data=routes/chat.$characterId',
    '/api/trpc/accounts.signOut',
  ])('covers %s', async (path) => {
    for (const headers of foreign)
      expect(
        (await post(path, { message: '안녕' }, { cookie: member.cookieHeader(), ...headers })).status,
      ).toBe(403);
    expect((await member.api.chat.list()).items).toEqual([]);
  });

  test('lets our own forms through', async () => {
    expect(
      (
        await post(
          '/login',
          { email: member.email, password },
          { origin: site.url, 'sec-fetch-site': 'same-origin' },
        )
      ).status,
    ).toBe(303);
  });
});

test.each([
  ['/wallet?tab=1', '/wallet?tab=1'],
  ['https://elsewhere.example', '/'],
  ['//elsewhere.example', '/'],
  ['/\\elsewhere.example', '/'],
  ['/.//elsewhere.example', '/'],
  ['/\t/elsewhere.example', '/'],
])('signing in with redirectTo=%j goes to %s', async (redirectTo, location) => {
  const response = await post(`/login?${new URLSearchParams({ redirectTo })}`, {
    email: member.email,
    password,
  });
  expect(response.headers.get('location')).toBe(location);
  expect(response.headers.getSetCookie().join()).toMatch(/inyeon_session=[^,]*.*HttpOnly; SameSite=Lax/);
});

test('plain form posts with only the documented fields do the main job', async () => {
  const signedUp = await post('/signup', { ...newAccount(), terms: 'on' });
  const cookie = signedUp.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  const sent = await post('/chat/test', { message: '<script>alert(1)</script> 안녕' }, { cookie });
  const page = await (await get(sent.headers.get('location')!, { cookie })).text();
  expect(page).toContain('&lt;script&gt;alert(1)&lt;/script&gt; 안녕');
  expect(page).not.toContain('<script>alert');
  expect(page.match(/data-sender="character"/g)).toHaveLength(2);
  expect(page).not.toContain('aria-busy="true"');
});

test("a private character's page and portrait are for its owner alone", async () => {
  const owner = await site.signUp();
  const { id, portrait } = await owner.api.characters.get({ id: await createCharacter(owner) });
  for (const path of [`/characters/${id}`, `${portrait}/160.webp`]) {
    const statuses = await Promise.all(
      [owner.cookieHeader(), member.cookieHeader(), ''].map(
        async (cookie) => (await get(path, { cookie })).status,
      ),
    );
    expect(statuses).toEqual([200, 404, 404]);
  }
});

test('a public picture is kept out of shared caches when it renews the session', async () => {
  const { api, id, cookieHeader } = await site.signUp();
  const content = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  await api.profiles.setPhoto({ from: 'file', photo: { content } });
  const path = `${(await api.profiles.mine()).photo}/80.webp`;
  await site.db
    .update(sessions)
    .set({ expiresAt: after(new Date(), day) })
    .where(eq(sessions.userId, id));

  const { headers } = await get(path, { cookie: cookieHeader() });
  expect(headers.get('set-cookie')).toContain('inyeon_session=');
  expect(headers.get('cache-control')).toBe('private, no-cache');
  expect((await get(path, { cookie: cookieHeader() })).headers.get('cache-control')).toMatch(/^public/);
});

test('a cache must ask before it shows a picture again, and is refused once that is out of sight', async () => {
  const owner = await site.signUp();
  const { id, portrait } = await owner.api.characters.get({
    id: await createCharacter(owner, { name: '잠깐', age: 52 }),
  });
  await owner.api.characters.setVisibility({ id, isPublic: true });
  const path = `${portrait}/160.webp`;
  const { headers } = await get(path, { cookie: '' });
  expect(headers.get('cache-control')).toBe('public, no-cache');
  const again = async () => (await get(path, { cookie: '', 'if-none-match': headers.get('etag')! })).status;
  expect(await again()).toBe(304);
  await owner.api.characters.setVisibility({ id, isPublic: false });
  expect(await again()).toBe(404);
});

test.each([
  ['203.0.113.7', '203.0.113.7'],
  ['::ffff:203.0.113.7', '::ffff:203.0.113.7'],
  ['2001:db8:1:2:a:b:c:d', '2001:db8:1:2::/64'],
  ['2001:0DB8:1:2::9', '2001:db8:1:2::/64'],
  ['2001:db8::5:6:7:8:9', '2001:db8:0:5::/64'],
  ['::1', '::/64'],
])('rate limits count %s as %s', (address, network) => {
  expect(networkOf(address)).toBe(network);
});

test('a page still opens when the day’s reward cannot be given', async () => {
  const { cookieHeader } = await site.signUp();
  const daily = { key: standardRewards.daily.key, schema: z.unknown(), initial: undefined as unknown };
  await writeSetting(site.services, daily, 'damaged');
  const { status } = await get('/wallet', { cookie: cookieHeader() });
  await writeSetting(site.services, daily, []);
  expect(status).toBe(200);
});

test.each([
  ['en-US,en;q=0.9', 'en'],
  ['zh-HK', 'zh-TW'],
  ['zh', 'zh-CN'],
  ['fr, ja;q=0.8, en;q=0.5', 'ja'],
  ['fr', 'ko'],
])('Accept-Language %s gets %s', async (header, lang) => {
  expect(await (await get('/login', { 'accept-language': header })).text()).toContain(`<html lang="${lang}"`);
});

test.each([
  ['/no-such-page', 404],
  ['/characters/not-an-id', 404],
  ['/characters/%00', 404],
  ['/characters/%E0%A4%A', 404],
  ['/characters?cursor=nonsense', 400],
  ['/files/characters/nonsense/80.webp', 404],
  ['/api/trpc/no.such', 404],
  ['/api/trpc/characters.get?input={', 400],
  ['/chat/test', 302],
])('%s answers %i', async (path, status) => {
  expect((await get(path)).status).toBe(status);
});

test("a guest's oversized form is refused with the limit", async () => {
  const response = await post(
    '/login',
    { email: 'x'.repeat(2.1 * 1024 * 1024) },
    { 'accept-language': 'en' },
  );
  expect([response.status, await response.text()]).toEqual([413, 'Sign in to send more than 2 MB.']);
});

test('Korean text that straddles the renderer’s buffers arrives whole', async () => {
  for (const padding of ['', 'a', 'aa']) {
    const displayName = padding + '가나다라'.repeat(1500);
    const page = await (await post('/signup', { ...newAccount(), displayName, terms: 'on' })).text();
    expect(page).toContain(`value="${displayName}"`);
    expect(page).not.toContain('\0');
  }
});

test('the event stream tells a tab that its balance changed', async () => {
  const response = await get('/api/trpc/site.events', { cookie: member.cookieHeader() });
  let received = '';
  for await (const chunk of response.body!.pipeThrough(new TextDecoderStream())) {
    received += chunk;
    if (chunk.includes('{"type":"connected"}')) await member.give('paint', 1);
    if (received.includes('"wallet"')) break;
  }
  expect(received).toMatch(/"connected"[^]*"wallet"/);
});
