import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eq, sql } from 'drizzle-orm';
import { afterEach, beforeEach, expect, test } from 'vitest';
import type { Db } from '#db/connection.ts';
import { plans } from '#db/schema/billing/plans.ts';
import { guideId } from '#server/features/characters/character.ts';
import { parseConfig } from '#server/platform/config.ts';
import { openDatabase } from '#server/platform/database.ts';
import { startFakeAnthropic } from '#tests/fakes/anthropic.ts';
import { defaultReply } from '#tests/fakes/model.ts';
import { seoyun } from '#tests/support/characters.ts';
import { createStorage, onPostgres } from '#tests/support/database.ts';
import { runCommand, serveInProcess, signUpOverHttp } from '#tests/support/process.ts';
import { quietSettings } from '#tests/support/site.ts';
import { createClient } from '../../client/index.ts';

let storage: Awaited<ReturnType<typeof createStorage>>;
let model: Awaited<ReturnType<typeof startFakeAnthropic>>;
let env: Record<string, string>;
const servers: Awaited<ReturnType<typeof serveInProcess>>[] = [];
const patient = { timeout: 60_000 };

async function serve() {
  const server = await serveInProcess(env);
  servers.push(server);
  return server;
}

async function withDatabase(work: (db: Db) => Promise<unknown>) {
  const connection = await openDatabase(parseConfig(env));
  await work(connection.db).finally(() => connection.close());
}

beforeEach(async () => {
  [storage, model] = [await createStorage(), await startFakeAnthropic()];
  env = { ...quietSettings, ...storage.env, ANTHROPIC_API_KEY: 'test', ANTHROPIC_BASE_URL: model.url };
  await withDatabase((db) => db.update(plans).set({ freeTurns: 0 }).where(eq(plans.tier, 'free')));
});
afterEach(async () => {
  for (const server of servers.splice(0)) await server.kill('SIGKILL');
  await Promise.all([storage.remove(), model.close()]);
});

test('after kill -9 in the middle of a reply and a generation, the money is back and everything else is still there', async () => {
  const first = await serve();
  const token = await signUpOverHttp(first.url);
  let client = createClient({ url: first.url, token });
  const create = async () =>
    (
      await client.characters.create.mutate({
        ...seoyun,
        requestId: randomUUID(),
        quote: 'characterCreate:1',
      })
    ).generationId;
  const characterId = (await client.generations.get.query({ id: await create(), waitSeconds: 50 })).result!
    .id;
  const lastMessage = async () => (await client.chat.open.query({ characterId })).messages.at(-1);

  model.queue({ kind: 'pause', before: '말하던 중에', only: 'text' }, { kind: 'hang', only: 'structured' });
  const generationId = await create();
  await expect
    .poll(async () => (await client.generations.get.query({ id: generationId })).stage, patient)
    .toBe('sheet');
  await client.chat.send.mutate({
    characterId,
    id: randomUUID(),
    message: '남아 있어야 할 말',
    quote: 'cash:30',
  });
  await expect.poll(lastMessage, patient).toMatchObject({ status: 'pending', text: '말하던 중에' });
  expect(await client.wallet.balance.query()).toMatchObject({
    cash: { total: 970 },
    tickets: { characterCreate: 1 },
  });
  await first.kill('SIGKILL');

  const second = await serve();
  client = createClient({ url: second.url, token });
  await expect
    .poll(lastMessage, patient)
    .toMatchObject({ status: 'failed', failure: { code: 'wallet.interrupted' } });
  await expect
    .poll(() => client.wallet.balance.query(), patient)
    .toMatchObject({ cash: { total: 1000 }, tickets: { characterCreate: 2 } });
  expect(await client.generations.get.query({ id: generationId })).toMatchObject({
    status: 'failed',
    input: { name: '서윤' },
  });
  const { messages, character } = await client.chat.open.query({ characterId });
  expect(messages.at(-2)?.text).toBe('남아 있어야 할 말');
  const portrait = await fetch(`${second.url}${character.portrait}/80.webp`, {
    headers: { authorization: `Bearer ${token}` },
  });
  expect(portrait.headers.get('content-type')).toBe('image/webp');

  expect((await second.kill('SIGTERM')).code).toBe(0);
  expect(await runCommand(['audit'], env)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('The audit is clean.'),
  });
});

test('a second process shares PostgreSQL but is refused the embedded folder, and the audit finds a tampered balance', async () => {
  const server = await serve();
  await signUpOverHttp(server.url);
  const beside = await runCommand(['audit'], env);
  expect(beside).toMatchObject(
    onPostgres
      ? { code: 0 }
      : { code: 1, stderr: expect.stringMatching(/is in use by process \d+\. Stop that process/) },
  );
  await server.kill('SIGTERM');

  await withDatabase(async (db) => {
    await db.execute(sql`alter table lots disable trigger lots_move_by_entries`);
    await db.execute(sql`update lots set remaining = remaining - 1 where asset = 'cash'`);
  });
  expect(await runCommand(['audit'], env)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('shows 999 cash, and its entries give 1000'),
  });
});

test('a site with a real model loads neither the demo model nor the samples', async () => {
  // V8 lists every script that the process ran, and each chunk's source map says what it was built from.
  const folder = join(env.DATA_DIR!, 'coverage');
  Object.assign(env, {
    SEED_DEMO: 'false',
    REPLICATE_API_TOKEN: 'unused',
    REPLICATE_BASE_URL: model.url,
    NODE_V8_COVERAGE: folder,
  });
  const server = await serve();
  const client = createClient({ url: server.url, token: await signUpOverHttp(server.url) });
  const characterId = guideId;
  await client.chat.send.mutate({ characterId, id: randomUUID(), message: '안녕', quote: 'cash:30' });
  await expect
    .poll(async () => (await client.chat.open.query({ characterId })).messages.at(-1), patient)
    .toMatchObject({ status: 'done', text: defaultReply });
  expect((await fetch(server.url)).status).toBe(200);
  await server.kill('SIGTERM');

  const read = (file: string | URL) => JSON.parse(readFileSync(file, 'utf8'));
  const sources = readdirSync(folder)
    .flatMap((file): { url: string }[] => read(join(folder, file)).result)
    .filter(({ url }) => url.includes('/build/node/'))
    .flatMap(({ url }): string[] => read(new URL(`${url}.map`)).sources)
    .map((source) => source.replace(/^.*?server\//, ''));
  expect(sources).toContain('providers/model/anthropic.ts');
  expect(sources).toContain('providers/image/sketch/compose.ts');
  expect(sources.filter((source) => /^(?:providers\/\w+\/demo|operations\/seed)\//.test(source))).toEqual([]);
});
