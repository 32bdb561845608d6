import { randomUUID } from 'node:crypto';
import type { PgTable } from 'drizzle-orm/pg-core';
import { afterAll, expect, test } from 'vitest';
import { apiTokens } from '#db/schema/accounts/accounts.ts';
import { campaigns } from '#db/schema/accounts/rewards.ts';
import { announcements } from '#db/schema/base/notifications.ts';
import { bibleEntries } from '#db/schema/bible/bible.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { memories } from '#db/schema/chat/memory.ts';
import { comments } from '#db/schema/community/comments.ts';
import { episodes } from '#db/schema/novels/novels.ts';
import { errorReports } from '#db/schema/site/error-reports.ts';
import { startStage, type Scene } from '#tests/rights/scene.ts';
import { inputOf, rows } from '#tests/rights/table/index.ts';
import { character } from '#tests/rights/things/characters.ts';
import { draft, novel } from '#tests/rights/things/novels.ts';

const stage = await startStage();
const { site } = stage;
afterAll(() => site.stop());

const rowsIn = (table: PgTable) => () => site.db.$count(table);
const loreEntries = async (scene: Scene) =>
  (await scene.api.cards.details({ id: await character(scene) })).entryCount;

test.for<[string, (scene: Scene) => Promise<number>]>([
  ['accounts.createToken', rowsIn(apiTokens)],
  ['bible.add', rowsIn(bibleEntries)],
  ['cards.addLorebook', loreEntries],
  ['cards.saveEntry', loreEntries],
  ['characters.createVariation', rowsIn(characters)],
  ['comments.post', rowsIn(comments)],
  ['errorReports.send', rowsIn(errorReports)],
  [
    'illustrations.append',
    async (scene) => (await scene.api.studio.episodes.get({ id: await draft(scene) })).draft.document.length,
  ],
  ['memory.add', rowsIn(memories)],
  ['notifications.announce', rowsIn(announcements)],
  ['rewards.createCampaign', rowsIn(campaigns)],
  ['studio.episodes.create', rowsIn(episodes)],
])('%s makes one thing for one request id', async ([path, count]) => {
  const scene = await stage.newScene(/announce|Campaign/.test(path) ? 'admin' : 'owner');
  const input = { ...((await inputOf(rows.get(path)!, scene)) as object), ref: undefined };
  const call = path.split('.').reduce((part, name) => part[name], scene.api);
  const before = await count(scene);
  const requestId = randomUUID();
  const answers = await Promise.all([1, 2, 3].map(() => call({ ...input, requestId })));
  expect(await count(scene)).toBe(before + 1);
  expect(new Set(answers.map((answer) => answer?.id)).size).toBe(1);
  await call({ ...input, requestId: randomUUID() });
  expect(await count(scene)).toBe(before + 2);
});

test('an id that comes again with other words, or from someone else, loses nothing', async () => {
  const scene = await stage.newScene();
  const post = { novelId: await novel(scene), requestId: randomUUID(), content: '첫 댓글' };
  await scene.api.comments.post(post);
  await scene.api.comments.post({ ...post, content: '고쳐 쓴 댓글' });
  await scene.admin.api.comments.post(post);
  expect((await scene.api.comments.list({ novelId: post.novelId })).items).toHaveLength(3);
});
