import { randomUUID } from 'node:crypto';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { startFakeAnthropic } from '#tests/fakes/anthropic.ts';
import { createStorage, onPostgres, type Storage } from '#tests/support/database.ts';
import { runCommand, serveInProcess, signUpOverHttp } from '#tests/support/process.ts';
import { password, quietSettings } from '#tests/support/site.ts';
import { createClient } from '../../client/index.ts';

const metricsToken = 'a-token-for-prometheus';
const patient = { timeout: 60_000 };
let storage: Storage;
let model: Awaited<ReturnType<typeof startFakeAnthropic>>;
let env: Record<string, string>;
const processes: Awaited<ReturnType<typeof serveInProcess>>[] = [];

async function start(args?: string[], changes: Record<string, string> = {}) {
  processes.push(await serveInProcess({ ...env, ...changes }, args));
  return processes.at(-1)!;
}

beforeEach(async () => {
  [storage, model] = [await createStorage(), await startFakeAnthropic()];
  env = {
    ...quietSettings,
    ...storage.env,
    LOG_LEVEL: 'debug',
    METRICS_TOKEN: metricsToken,
    ANTHROPIC_API_KEY: 'the-model-key',
    ANTHROPIC_BASE_URL: model.url,
  };
});
afterEach(async () => {
  for (const running of processes.splice(0)) await running.kill('SIGKILL');
  await Promise.all([storage.remove(), model.close()]);
});

const scrape = (url: string, token = metricsToken) =>
  fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${token}` } });

test('logs are JSON with request ids and nothing private, and metrics need their token', async () => {
  const { url, kill } = await start();
  const token = await signUpOverHttp(url);
  const client = createClient({ url, token });
  model.always({ kind: 'status', status: 401 });
  await client.chat.send.mutate({ characterId: 'test', id: randomUUID(), message: 'whispered' });
  await expect
    .poll(
      async () => (await client.chat.open.query({ characterId: 'test' })).messages.at(-1)?.status,
      patient,
    )
    .toBe('failed');
  const page = await fetch(`${url}/search?q=whispered`, {
    headers: { 'x-request-id': 'chosen-by-a-visitor' },
  });
  await page.text();
  expect((await fetch(`${url}/my-library`, { method: 'POST', headers: { origin: url } })).status).toBe(405);

  expect((await scrape(url, 'wrong')).status).toBe(401);
  const metrics = await (await scrape(url)).text();
  expect(metrics).toContain('inyeon_http_request_seconds_count{kind="page",method="GET",status="200"} 1');
  expect(metrics).toMatch(
    /^inyeon_database_up 1$[^]*^inyeon_open_holds 0$[^]*^inyeon_model_calls\{provider="anthropic"/m,
  );

  const { stderr } = await kill('SIGTERM');
  const lines = stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const requestId = page.headers.get('x-request-id');
  expect(requestId).not.toBe('chosen-by-a-visitor');
  expect(lines).toContainEqual(
    expect.objectContaining({ level: 'info', path: '/search', status: 200, requestId }),
  );
  const sent = lines.find(({ path }) => path === '/api/trpc/chat.send');
  expect(lines.filter((line) => line.requestId === sent.requestId).length).toBeGreaterThan(1);
  expect(stderr).not.toMatch(
    new RegExp(['whispered', token, password, metricsToken, 'the-model-key', '@example'].join('|')),
  );
});

test('SIGTERM lets a request and a reply finish, and releases the reply that cannot', async () => {
  const first = await start(undefined, { STOP_GRACE_SECONDS: '4' });
  const tokens = [await signUpOverHttp(first.url), await signUpOverHttp(first.url)];
  const lastMessage = async (url: string, token: string) =>
    (await createClient({ url, token }).chat.open.query({ characterId: 'test' })).messages.at(-1);
  model.queue(
    { kind: 'pause', before: '끝까지 ', after: '말했다.', only: 'text' },
    { kind: 'hang', only: 'text' },
  );
  for (const [index, token] of tokens.entries()) {
    await createClient({ url: first.url, token }).chat.send.mutate({
      characterId: 'test',
      id: randomUUID(),
      message: '안녕',
    });
    await expect.poll(() => model.requests.length, patient).toBe(index + 1);
  }
  const body = new TransformStream();
  const writer = body.writable.getWriter();
  const slow = fetch(`${first.url}/api/trpc/accounts.signIn`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'content-length': '2' },
    body: body.readable,
    duplex: 'half',
  });
  await writer.write(Buffer.from('{'));
  await fetch(`${first.url}/healthz`);

  const ended = first.kill('SIGTERM');
  await expect.poll(() => fetch(`${first.url}/livez`).catch(() => 'closed'), patient).toBe('closed');
  model.resume();
  await writer.write(Buffer.from('}'));
  await writer.close();
  expect((await slow).status).toBe(400);
  expect((await ended).code).toBe(0);

  const { url } = await start();
  expect(await lastMessage(url, tokens[0]!)).toMatchObject({ status: 'done', text: '끝까지 말했다.' });
  expect(await lastMessage(url, tokens[1]!)).toMatchObject({ status: 'failed' });
  expect(await (await scrape(url)).text()).toContain('inyeon_open_holds 0');
});

test.runIf(!onPostgres)('the embedded database has no separate worker', async () => {
  for (const args of [['worker'], ['serve', '--no-jobs']])
    expect(await runCommand(args, env)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('DATABASE_URL'),
    });
});

test.runIf(onPostgres)(
  'a worker runs what the web process leaves, and another takes over the job that it dies with',
  async () => {
    const web = await start(['serve', '--no-jobs']);
    const client = createClient({ url: web.url, token: await signUpOverHttp(web.url) });
    const jobs = async (state: string) =>
      [
        ...(await (await scrape(web.url)).text()).matchAll(new RegExp(`state="${state}"} (\\d+)`, 'g')),
      ].reduce((sum, [, count]) => sum + Number(count), 0);
    model.always({ kind: 'hang', only: 'structured' });
    await client.chat.send.mutate({
      characterId: 'test',
      id: randomUUID(),
      message: '내 생일은 3월 14일이야.',
    });
    await expect.poll(() => jobs('waiting'), patient).toBeGreaterThan(0);
    expect(await jobs('running')).toBe(0);

    const first = await start(['worker', '--port', '0']);
    expect((await fetch(`${first.url}/healthz`)).status).toBe(200);
    await expect.poll(() => model.requests.length, patient).toBeGreaterThan(1);
    await first.kill('SIGKILL');
    expect(await jobs('running')).toBeGreaterThan(0);

    model.always(undefined);
    await start(['worker', '--port', '0']);
    await expect.poll(async () => (await jobs('running')) + (await jobs('waiting')), patient).toBe(0);
    expect(await jobs('failed')).toBe(0);
  },
);
