import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readArchive, writeArchive, type Entry } from '#server/operations/backup/archive.ts';
import { createCharacter } from '#tests/support/characters.ts';
import { say } from '#tests/support/chat.ts';
import { createStorage, type Storage } from '#tests/support/database.ts';
import { createSerial } from '#tests/support/novels.ts';
import { runCommand } from '#tests/support/process.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import { buy } from '#tests/support/shop.ts';
import { password, startSite } from '#tests/support/site.ts';

const folder = mkdtempSync(join(tmpdir(), 'inyeon-backups-'));
const archive = join(folder, 'first.tar.gz');
const awkward = '따옴표 " \\ {중괄호} 😀\n둘째 줄';
let source: Storage;
let target: Storage;
let made: { email: string; characterId: string; cash: number };

async function entriesOf(path: string) {
  const entries: Entry[] = [];
  for await (const entry of readArchive(path)) entries.push(entry);
  return entries;
}

/** Every row and file, whatever order they were read in. */
async function contentsOf(path: string) {
  const lines = (await entriesOf(path)).flatMap(({ name, content }) => {
    if (name.startsWith('files/')) return [`${name} ${content.toString('base64')}`];
    if (name === 'manifest.json') return [JSON.stringify({ ...JSON.parse(String(content)), createdAt: '' })];
    const rows = name === 'end.json' ? [] : JSON.parse(String(content));
    return rows.map((row) => `${name.replace(/\/\d+\.json$/, '')} ${JSON.stringify(row)}`);
  });
  return lines.sort();
}

async function rewritten(name: string, change: (entries: Entry[]) => Entry[]) {
  const entries = change(await entriesOf(archive));
  const fill = async (add) => {
    for (const entry of entries) await add(entry.name, entry.content);
  };
  await writeArchive(join(folder, name), fill, async () => {});
  return join(folder, name);
}

beforeAll(async () => {
  [source, target] = [await createStorage({ embedded: true }), await createStorage()];
  const site = await startSite({ on: source });
  const member = await site.signUp();
  const characterId = await createCharacter(member);
  await say(member, characterId, awkward);
  await buy(member);
  const { novelId, episodeIds } = await createSerial(site);
  await buyEpisodes(member, novelId, [episodeIds[1]!]);
  await site.idle();
  await site.services.queue.stop();
  await site.services.queue.enqueue({ name: 'still-waiting', retries: 0 }, { note: '남은 일' });
  made = { email: member.email, characterId, cash: await member.cash() };
  await site.stop();
  expect(await runCommand(['backup', archive], source.env)).toMatchObject({ code: 0 });
});
afterAll(async () => {
  await Promise.all([source.remove(), target.remove()]);
  rmSync(folder, { recursive: true });
});

test('a backup is private, and never written over', async () => {
  expect(statSync(archive).mode & 0o077).toBe(0);
  expect(await runCommand(['backup', archive], source.env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('already exists'),
  });
});

test('with the wrong key or folder nothing starts and no backup is made, until the key is accepted', async ({
  onTestFinished,
}) => {
  const storage = await createStorage();
  onTestFinished(() => storage.remove());
  await (await startSite({ on: storage })).stop();
  const [path, otherKey] = [join(folder, 'refused.tar.gz'), { ...storage.env, SECRET_KEY: 'k'.repeat(32) }];
  expect(await runCommand(['serve'], otherKey)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('accept-key'),
  });
  expect((await runCommand(['backup', path], otherKey)).stderr).toContain('secret key is missing');
  await runCommand(['accept-key'], otherKey);
  rmSync(join(storage.env.DATA_DIR, 'files'), { recursive: true });
  expect((await runCommand(['backup', path], otherKey)).stderr).toContain('The file store is empty');
  expect(readdirSync(folder).filter((name) => name.startsWith('refused'))).toEqual([]);
});

test('an embedded site moves to the test database with every row, file, job and key, and goes on working', async () => {
  await (await startSite({ on: target })).stop();
  expect((await runCommand(['restore', archive], target.env)).stderr).toContain('add --replace');
  const otherKey = { ...target.env, SECRET_KEY: 'k'.repeat(32) };
  expect((await runCommand(['restore', archive, '--replace'], otherKey)).stderr).toContain('secret key');
  expect(await runCommand(['restore', archive, '--replace'], target.env)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('The audit is clean.'),
    stderr: expect.stringContaining('Restoring rows and files'),
  });

  expect(readdirSync(target.env.DATA_DIR).filter((name) => name.startsWith('secret.key'))).toHaveLength(2);

  const second = join(folder, 'second.tar.gz');
  await runCommand(['backup', second], target.env);
  const contents = await contentsOf(second);
  expect(contents).toEqual(await contentsOf(archive));
  expect(contents.join()).toMatch(/files\/images\/.*남은 일/s);

  const site = await startSite({ on: target, env: { LOG_LEVEL: 'silent' } });
  try {
    const { api } = site.visitor();
    await api.accounts.signIn({ email: made.email, password });
    expect((await api.wallet.balance()).cash.total).toBe(made.cash);
    const { messages } = await api.chat.open({ characterId: made.characterId });
    expect(messages.map(({ text }) => text)).toContain(awkward);
    await buy(await site.signUp());
    expect(await site.audit()).toEqual([]);
    await expect(site.services.connection.script('delete from entries')).rejects.toThrow('append-only');
    expect((await runCommand(['restore', archive, '--replace'], target.env)).stderr).toMatch(
      /Stop (every one|that process) first/,
    );
  } finally {
    await site.stop();
  }
});

test('a restore that fails part of the way leaves the site that was there', async () => {
  const orphans = await rewritten('orphans.tar.gz', (entries) =>
    entries.map((entry) => {
      if (entry.name !== 'tables/users/0.json') return entry;
      const rows = JSON.parse(String(entry.content)).map(([, ...rest]) => [crypto.randomUUID(), ...rest]);
      return { ...entry, content: Buffer.from(JSON.stringify(rows)) };
    }),
  );
  expect(await runCommand(['restore', orphans, '--replace'], source.env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('foreign key'),
  });
  const after = join(folder, 'after.tar.gz');
  await runCommand(['backup', after], source.env);
  expect(await contentsOf(after)).toEqual(await contentsOf(archive));
});

test.each([
  ['cut short', () => readFileSync(archive).subarray(0, -20), 'not a whole Inyeon backup'],
  ['with a changed byte', () => readFileSync(archive).fill(0, 3000, 3008), 'not a whole Inyeon backup'],
  ['empty', () => Buffer.alloc(0), 'not a whole Inyeon backup'],
  ['unpacked by a browser', () => gunzipSync(readFileSync(archive)), 'gzip it again'],
  ['some other file', () => gzipSync('memo'.repeat(500)), 'not a whole Inyeon backup'],
  [
    'without a table',
    async () =>
      readFileSync(await rewritten('a', (all) => all.filter(({ name }) => !name.includes('/messages/')))),
    'parts are missing',
  ],
  [
    'with a file outside the store',
    async () =>
      readFileSync(
        await rewritten('b', (all) => [...all, { name: 'files/../x', content: Buffer.from('x') }]),
      ),
    'files/../x',
  ],
  [
    'of a later format',
    async () => {
      const content = Buffer.from('{"application":"inyeon","formatVersion":2}');
      return readFileSync(await rewritten('c', () => [{ name: 'manifest.json', content }]));
    },
    'newer version',
  ],
])('an archive that is %s is refused before anything is made', async (_name, bytes, message) => {
  const [path, fresh] = [join(folder, 'bad.tar.gz'), join(folder, 'fresh')];
  writeFileSync(path, await bytes());
  expect(await runCommand(['restore', path], { DATA_DIR: fresh }, folder)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(fresh)).toBe(false);
});
