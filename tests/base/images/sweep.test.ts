import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { eq, sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { drafts } from '#db/schema/base/drafts.ts';
import { undos } from '#db/schema/base/undo.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { illustrations } from '#db/schema/writing/episodes.ts';
import { after, hour } from '#domain/time.ts';
import { textColumns, unsearchedTables } from '#server/features/base/images/references.ts';
import { keyOf, readImage, readOriginal, storeImage } from '#server/features/base/images/store.ts';
import { sweepImages } from '#server/features/base/images/sweep.ts';
import { removeFiles } from '#server/features/novels/studio/manuscript/store.ts';
import { readArchive } from '#server/operations/backup/archive.ts';
import { createBackup } from '#server/operations/backup/create.ts';
import { removeFilesJob } from '#server/platform/backup-lock.ts';
import * as stores from '#server/providers/files/index.ts';
import { createCharacter, finish, picture } from '#tests/support/characters.ts';
import { onPostgres } from '#tests/support/database.ts';
import { createSerial, publishEpisodes } from '#tests/support/novels.ts';
import { createProject } from '#tests/support/projects.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import { startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site.stop());

async function sweep() {
  site.advance(hour);
  // The second round sweeps what the first let go.
  await site.runSchedules();
  await site.runSchedules();
}
const isStored = async (hash: string) => (await readOriginal(site.services, hash)) !== undefined;
const hashOf = (path: string | null) => path!.split('/').at(-1)!;
const store = async (colour: string) => (await storeImage(site.services, await picture(colour))).hash;
const upload = async ({ api }: Member, novelId: string, colour: string) =>
  api.studio.novels.uploadImage({ novelId, file: { content: await picture(colour) } });

test('a deleted character’s pictures go in every size, but not while a variation or a profile shares them', async () => {
  const owner = await site.signUp();
  const { characters, profiles } = owner.api;
  const id = await createCharacter(owner);
  const hash = hashOf((await characters.get({ id })).portrait);
  await readImage(site.services, hash, 160);
  await characters.delete(await characters.createVariation({ id }));
  await sweep();
  expect(await isStored(hash)).toBe(true);

  await characters.setFavourites({ add: [id] });
  await profiles.setPhoto({ from: 'favourite', characterId: id });
  await characters.delete({ id });
  await sweep();
  expect(await isStored(hash)).toBe(true);
  await profiles.setPhoto({ from: 'nothing' });
  await sweep();
  expect(readdirSync(join(site.settings.DATA_DIR, 'files', keyOf(hash, 160), '..'))).toEqual([]);
});

test('the picture of a discarded import goes', async () => {
  const owner = await site.signUp();
  const id = await createCharacter(owner, { name: '카드', age: 44 });
  const { content } = await owner.api.cards.export({ id, format: 'png' });
  const staged = await owner.api.cards.stage({ file: { content } });
  await owner.api.characters.delete({ id });
  await sweep();
  expect(await isStored(hashOf(staged.portrait))).toBe(true);
  await owner.api.cards.discard({ id: staged.id });
  await sweep();
  expect(await isStored(hashOf(staged.portrait))).toBe(false);
});

test('a deleted project’s uploads and illustrations go', async () => {
  const author = await site.signUp();
  const { novelId, ids } = await createProject(site, author);
  const { id: episodeId } = await author.api.studio.episodes.create({ novelId });
  const image = await upload(author, novelId, 'olive');
  const document = [
    { type: 'paragraph' as const, id: 'a', children: [{ text: '눈 내리는 다리 위에서 멈춰 섰다.' }] },
    { type: 'image' as const, id: 'b', alt: '', children: [{ text: '' }], ...image },
  ];
  await author.api.studio.episodes.save({ id: episodeId, baseVersion: 1, title: '첫 화', document });
  const order = { novelId, episodeId, use: 'episode' as const, characterIds: [ids[0]], quote: 'paint:10' };
  await finish(author, author.api.illustrations.draw({ ...order, requestId: crypto.randomUUID() }));
  const [drawn] = await site.db.select().from(illustrations).where(eq(illustrations.novelId, novelId));
  const stored = () => Promise.all([image.hash, drawn!.hash].map(isStored));
  await sweep();
  expect(await stored()).toEqual([true, true]);
  await author.api.aiProjects.delete({ novelId });
  await sweep();
  expect(await stored()).toEqual([false, false]);
});

test('a buyer keeps the cover and their episode’s picture when the novel is deleted', async () => {
  const { author, novelId } = await createSerial(site, [{}]);
  const images = [await upload(author, novelId, 'teal'), await upload(author, novelId, 'navy')];
  const coverHash = await store('gold');
  await site.db.update(novels).set({ coverHash }).where(eq(novels.id, novelId));
  const ids = await publishEpisodes(
    site,
    novelId,
    images.map((image) => ({
      price: 100,
      document: [{ type: 'image', id: 'b', alt: '', children: [{ text: '' }], ...image }],
    })),
  );
  await buyEpisodes(await site.signUp(), novelId, [ids[0]!]);
  await author.api.studio.novels.delete({ id: novelId });
  await sweep();
  expect(await Promise.all([coverHash, ...images.map(({ hash }) => hash)].map(isStored))).toEqual([
    true,
    true,
    false,
  ]);
});

test('a picture that was just stored, or stored again, or that this database never stored, stays', async () => {
  const foreign = 'f'.repeat(64);
  await site.services.files.put(keyOf(foreign, 'original'), Buffer.from('of another site'));
  const hash = await store('plum');
  site.advance(hour);
  await store('plum');
  await site.runSchedules();
  expect(await isStored(hash)).toBe(true);
  await sweep();
  expect([await isStored(hash), await isStored(foreign)]).toEqual([false, true]);
});

test('a table that the sweep has never heard of keeps its pictures, as does a deletion that can be undone', async () => {
  const [plain, inJson, inList, undoable] = [
    await store('red'),
    await store('lime'),
    await store('cyan'),
    await store('tan'),
  ];
  await site.db.execute(sql`create table novelties (a varchar, b jsonb, c text[])`);
  const json = JSON.stringify({ form: { cover: `/files/covers/${inJson}` } });
  await site.db.execute(sql`insert into novelties values (${plain}, ${json}::text::jsonb, array[${inList}])`);
  site.advance(hour);
  const { id: userId } = await site.signUp();
  const saved = serialize({ name: '삽화', hash: undoable }).toString('base64');
  const expiresAt = after(site.services.clock.now(), hour / 2);
  await site.db.insert(undos).values({ userId, kind: 'novelty', subjectId: userId, saved, expiresAt });
  const stored = () => Promise.all([plain, inJson, inList, undoable].map(isStored));
  await site.runSchedules();
  expect(await stored()).toEqual([true, true, true, true]);
  await site.db.execute(sql`drop table novelties`);
  await site.db.delete(undos);
  await sweep();
  expect(await stored()).toEqual([false, false, false, false]);
});

test('a form’s draft keeps the picture that it names', async () => {
  const [{ id: holder }, cover] = [await site.signUp(), await store('khaki')];
  await site.db
    .insert(drafts)
    .values({ holder, key: 'novel', fields: { cover }, savedAt: site.services.clock.now() });
  await sweep();
  expect(await isStored(cover)).toBe(true);
  await site.db.delete(drafts).where(eq(drafts.holder, holder));
  await sweep();
  expect(await isStored(cover)).toBe(false);
});

test('no column that could name a picture has been added to a table that the sweep does not search', async () => {
  const columns = await textColumns(site.db);
  const known = unsearchedTables.map(
    (name) => `${name}: ${columns.flatMap(({ table, column }) => (table === name ? column : [])).join(' ')}`,
  );
  // If a new one can name a picture, take its table out of `unsearchedTables`. If it cannot, add it here.
  expect(known).toMatchInlineSnapshot(`
    [
      "stored_images: hash inspection",
      "admin_log: action detail target",
      "analytics_events: name properties",
      "journal: key kind reason request_hash",
      "entries: account asset",
      "holds: asset entry_point failure free_key owner receipt request_hash state",
      "model_calls: model outcome provider purpose",
      "messages: beat failure kind proposal recalled sender status status_step text",
      "recall_items: speaker terms",
      "recall_postings: term",
      "bible_passages: text",
      "episode_views: viewer_key",
      "episode_drafts: additions author_note document title writer",
      "episode_revisions: author_note document kind title",
      "episode_texts: author_note document",
    ]
  `);
});

// The embedded database cannot be backed up while the site runs.
test.runIf(onPostgres)(
  'nothing is removed during a backup, so it has every file that its rows name',
  async () => {
    const member = await site.signUp();
    await member.api.profiles.setPhoto({ from: 'file', photo: { content: await picture('pink') } });
    const hash = hashOf((await member.api.profiles.mine()).photo);
    const manuscript = crypto.randomUUID();
    await site.services.files.put(`manuscripts/${manuscript}.json`, Buffer.from('[]'));

    let resume = () => {};
    const paused = new Promise<void>((reached) => {
      const { list } = site.services.files;
      vi.spyOn(stores, 'createFileStore').mockResolvedValueOnce({
        ...site.services.files,
        async *list() {
          await new Promise<void>((resolve) => [(resume = resolve), reached()]);
          yield* list();
        },
      });
    });
    const path = join(site.settings.DATA_DIR, 'backup.tar.gz');
    const backup = createBackup(site.services.config, site.db, path, () => ({ advance() {}, finish() {} }));
    await paused;
    await site.services.queue.stop();
    await member.api.profiles.setPhoto({ from: 'nothing' });
    await removeFiles(site.services, { id: manuscript, pieces: null });
    site.advance(hour);
    await sweepImages.run(site.services);
    resume();
    await backup;

    const names: string[] = [];
    for await (const { name } of readArchive(path)) names.push(name);
    expect(names).toEqual(
      expect.arrayContaining([`files/${keyOf(hash, 'original')}`, `files/manuscripts/${manuscript}.json`]),
    );
    await sweepImages.run(site.services);
    expect(await isStored(hash)).toBe(false);
    expect(await site.services.queue.counts()).toContainEqual(
      expect.objectContaining({ name: removeFilesJob.name }),
    );
    await removeFilesJob.run(site.services, { keys: [`manuscripts/${manuscript}.json`] });
    expect(await site.services.files.get(`manuscripts/${manuscript}.json`)).toBeUndefined();
  },
);
