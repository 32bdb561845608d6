import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { lastBackup } from '#server/features/site/index.ts';
import { readArchive, writeArchive, type Entry } from '#server/operations/backup/archive.ts';
import { createCharacter, picture } from '#tests/support/characters.ts';
import { say } from '#tests/support/chat.ts';
import { createStorage, type Storage } from '#tests/support/database.ts';
import { createSerial } from '#tests/support/novels.ts';
import { leave, placesHolding } from '#tests/support/privacy.ts';
import { runCommand } from '#tests/support/process.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import { buy } from '#tests/support/shop.ts';
import { password, startSite, type Member } from '#tests/support/site.ts';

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
    if (name === 'manifest.json') {
      const { tables, ...manifest } = JSON.parse(String(content));
      const counted = tables.map((table) => (table.name === 'site_settings' ? { ...table, rows: 0 } : table));
      return [JSON.stringify({ ...manifest, tables: counted, createdAt: '' })];
    }
    const rows = name === 'end.json' ? [] : JSON.parse(String(content));
    return rows.map((row) => `${name.replace(/\/\d+\.json$/, '')} ${JSON.stringify(row)}`);
  });
  // Each backup leaves its time in the site's settings.
  return lines.filter((line) => !line.includes(`"${lastBackup.key}"`)).sort();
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

test.for(['replaced', 'lost'])(
  'when the database is %s, a restore deletes again the accounts that have gone since the backup',
  async (fate, { onTestFinished }) => {
    const storage = await createStorage();
    onTestFinished(() => storage.remove());
    const path = join(folder, `${fate}.tar.gz`);
    const setPhoto = async ({ api }: Member, colour: string) => {
      await api.profiles.setPhoto({ from: 'file', photo: { content: await picture(colour) } });
      return (await api.profiles.mine()).photo!.split('/').at(-1)!;
    };
    let site = await startSite({ on: storage });
    const [leaver, stayer] = [await site.signUp(), await site.signUp()];
    await say(leaver, await createCharacter(leaver), '지워야 할 대화');
    const [gone, kept] = [await setPhoto(leaver, 'teal'), await setPhoto(stayer, 'navy')];
    await site.idle();
    await site.stop();
    await runCommand(['backup', path], storage.env);

    site = await startSite({ on: storage });
    const [again, other] = [{ ...leaver, ...site.visitor() }, await site.signUp()];
    await again.api.accounts.signIn(leaver);
    await leave(again);
    const later = await setPhoto(other, 'gold');
    await site.idle();
    await site.stop();

    const env = fate === 'lost' ? { ...storage.env, DATABASE_URL: '' } : storage.env;
    const removed = fate === 'lost' ? 'database' : 'files/former-members';
    rmSync(join(env.DATA_DIR, removed), { recursive: true, force: true });
    expect(await runCommand(['restore', path, '--replace'], env)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/deleted again: 1\.[^]*The audit is clean/),
    });
    const files = readdirSync(join(env.DATA_DIR, 'files'), { recursive: true });
    const has = (hash: string) => files.some((name) => String(name).endsWith(`${hash}/original.webp`));
    // Without a site to replace, nothing says that the other files are ours to remove.
    expect([has(gone), has(kept), has(later)]).toEqual([false, true, fate === 'lost']);

    site = await startSite({ on: { ...storage, env } });
    try {
      for (const trace of [leaver.email, '지워야 할 대화'])
        expect(await placesHolding(site, trace)).toEqual([]);
      await site.visitor().api.accounts.signIn(stayer);
    } finally {
      await site.stop();
    }
  },
);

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
