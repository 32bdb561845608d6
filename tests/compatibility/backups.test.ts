import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { eq, sql } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { recallItems, recallPostings } from '#db/schema/ai/recall.ts';
import { messages } from '#db/schema/chat/chat.ts';
import { queryRows } from '#db/sql.ts';
import { hour } from '#domain/time.ts';
import { recall } from '#server/features/ai/index.ts';
import { keyOf, readOriginal } from '#server/features/base/images/store.ts';
import { reindexNovels } from '#server/features/bible/reindex.ts';
import { reindexMessages } from '#server/features/chat/memory/reindex.ts';
import { packagePath } from '#server/platform/paths.ts';
import { createFileStore } from '#server/providers/files/index.ts';
import { say } from '#tests/support/chat.ts';
import { createStorage, type Storage } from '#tests/support/database.ts';
import { runCommand } from '#tests/support/process.ts';
import { password, startSite, type Member, type Site } from '#tests/support/site.ts';
import { keepsake } from './keepsake.ts';
import { writeOldFolder } from './old-folder.ts';

const folder = packagePath('tests/compatibility/backups');

async function newStorage(options?: { embedded: true }) {
  const storage = await createStorage(options);
  onTestFinished(() => storage.remove());
  return storage;
}

async function restored(backup: string) {
  const storage = await newStorage();
  const result = await runCommand(['restore', backup, '--replace'], storage.env);
  expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining('The audit is clean.') });
  return storage;
}

async function oldFolder(backup: string, alter?: Parameters<typeof writeOldFolder>[2]) {
  const storage = await newStorage({ embedded: true });
  rmSync(join(storage.env.DATA_DIR, 'database'), { recursive: true });
  await writeOldFolder(backup, storage.env.DATA_DIR, alter);
  return storage;
}

/** Its upkeep has run, so whatever a sweep would wrongly take is missed. */
async function open(storage: Storage) {
  const site = await startSite({ on: storage });
  onTestFinished(() => site.stop());
  site.advance(hour);
  await site.runSchedules();
  return site;
}

async function expectWhole(site: Site) {
  const { api } = site.visitor();
  await api.accounts.signIn({ email: keepsake.email, password });
  expect((await api.site.shell()).viewer).toMatchObject({ phoneVerified: false, maySell: true });
  // The bought cash. Bonuses expire, and the episode was paid from them.
  expect((await api.wallet.balance()).cash.permanent).toBe(9900);
  expect(await api.settlements.payoutAccount()).toMatchObject({ holder: expect.stringMatching(/./) });

  const [character] = (await api.characters.mine({ sort: 'oldest' })).items;
  expect(
    (await readOriginal(site.services, character!.portrait!.split('/').at(-1)!))?.toString('latin1', 8, 12),
  ).toBe('WEBP');
  expect((await api.chat.open({ characterId: character!.id })).messages.map(({ text }) => text)).toContain(
    keepsake.said,
  );
  expect((await api.chat.list({ characterId: character!.id })).items).toMatchObject([{ isMain: true }]);
  expect(await say({ api } as Member, character!.id, '오랜만이야.')).toMatchObject({ status: 'done' });

  const [read] = (await api.reading.recent({})).items;
  expect(JSON.stringify(await api.reading.episode({ episodeId: read!.place.episodeId }))).toContain(
    keepsake.bought,
  );

  const [novel] = (await api.studio.novels.list({})).items;
  expect(JSON.stringify(await api.aiProjects.list({}))).toContain(keepsake.project);
  const [draft] = (await api.studio.episodes.list({ novelId: novel!.id, list: 'waiting' })).items;
  expect(JSON.stringify(await api.studio.episodes.get({ id: draft!.id }))).toContain(keepsake.draft);
  expect(JSON.stringify(await api.bible.browse({ novelId: novel!.id, kind: 'place' }))).toContain(
    keepsake.place,
  );
  await site.idle();
  expect(await site.audit()).toEqual([]);
}

test.for(readdirSync(folder))('the backup %s opens whole, and its member carries on', async (name) => {
  await expectWhole(await open(await restored(`${folder}/${name}`)));
});

test.for(readdirSync(folder))(
  'the data folder behind %s opens whole, and its member carries on',
  async (name) => {
    await expectWhole(await open(await oldFolder(`${folder}/${name}`)));
  },
);

test("an old release's chats and novels are recalled as they are, and then indexed again", async () => {
  // Upkeep is held back, so that the index can be seen as the old release left it.
  const held = [reindexMessages, reindexNovels].map((schedule) =>
    vi.spyOn(schedule, 'run').mockResolvedValue(0),
  );
  onTestFinished(() => held.forEach((spy) => spy.mockRestore()));
  const site = await open(await oldFolder(`${folder}/0.1.0.tar.gz`));
  await site.idle();
  const items = () => site.db.select().from(recallItems).orderBy(recallItems.scope, recallItems.position);
  const before = await items();
  const scopes = [...new Set(before.map(({ scope }) => scope))];
  const found = async (query: string) =>
    (await recall(site.services, { scopes, query, limit: 1, now: site.services.clock.now() })).map(
      ({ id }) => id,
    );
  const best = async () => [...(await found('내 생일이 언제였지?')), ...(await found('섬의 북쪽'))];
  const [said] = await site.db.select().from(messages).where(eq(messages.text, keepsake.said));
  const bestBefore = await best();
  expect(before.filter(({ stale }) => !stale)).toEqual([]);
  expect(bestBefore).toHaveLength(2);
  expect(before.find(({ id }) => id === said!.id)!.terms).not.toContain('잊-');

  held.forEach((spy) => spy.mockRestore());
  await Promise.all([site.runSchedules(), site.runSchedules()]);
  const after = await items();
  const kept = ({ scope, position, id, speaker, at }: (typeof after)[number]) => ({
    scope,
    position,
    id,
    speaker,
    at,
  });
  expect(after.map(kept)).toEqual(before.map(kept));
  expect(after.filter(({ stale }) => stale)).toEqual([]);
  expect(after.find(({ id }) => id === said!.id)!.terms).toContain('잊-');
  expect(await site.db.$count(recallPostings)).toBe(after.flatMap(({ terms }) => terms).length);
  expect(await best()).toEqual(bestBefore);
});

test('migrations that move data reach the rows of an old backup, as they do those of an old folder', async () => {
  const old = await oldFolder(`${folder}/0.1.0.tar.gz`, async (db) => {
    await db.execute(sql`update characters set hidden_reason = '사유' where name = '인물1'`);
    await db.execute(
      sql`update characters set version = 2, parent_id = (select id from characters where name = '인물1') where name = '인물2'`,
    );
  });
  const discarded = 'd'.repeat(64);
  const files = await createFileStore({ folder: join(old.env.DATA_DIR, 'files'), sync: false });
  await files.put(keyOf(discarded, 'original'), Buffer.from('of a discarded import'));
  const backup = join(old.env.DATA_DIR, 'old.tar.gz');
  expect(await runCommand(['backup', backup], old.env)).toMatchObject({ code: 0 });

  for (const storage of [await restored(backup), old]) {
    const site = await open(storage);
    const moved = sql`select (select hidden_reason from characters where name = '인물2') as hidden,
      (select bool_and(is_test) from orders) as test, (select count(*)::int from lots where source = 'bought') as bought`;
    expect(await queryRows(site.db, moved)).toEqual([{ hidden: '사유', test: true, bought: 0 }]);
    expect(await readOriginal(site.services, discarded)).toBeUndefined();
  }
});
