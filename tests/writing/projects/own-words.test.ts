import { afterAll, beforeAll, expect, test } from 'vitest';
import { createSerial } from '#tests/support/novels.ts';
import { createProject, runAid } from '#tests/support/projects.ts';
import { failureOf, startSite, type Site } from '#tests/support/site.ts';

let site: Site;
beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.stop());

async function newProject(ages: number[]) {
  const member = await site.signUp();
  const project = await createProject(site, member, ages);
  const { novelId } = project;
  const { cast, characters, aiProjects, undo } = member.api;
  return {
    ...{ member, cast, characters, aiProjects, undo, ...project },
    ties: async () => (await member.api.cast.get({ novelId })).relationships,
    offer: async () => (await member.api.aiProjects.get({ novelId })).aids.relationships,
  };
}

test('generated relationships leave those of a resting member, and taking them can be undone', async () => {
  const { member, novelId, ids, cast, characters, aiProjects, undo, ties, offer } = await newProject([
    25, 26, 27,
  ]);
  await cast.relate({ novelId, fromId: ids[0], toId: ids[2], label: '내가 쓴 은인' });
  await characters.setActive({ id: ids[2], isActive: false });
  await runAid(member, novelId, 'relationships');
  const [before, { proposed }] = [await ties(), await offer()];

  const chosen = await aiProjects.chooseRelationships({ novelId, version: 'ai' });
  expect(new Set(await ties())).toEqual(new Set(proposed));
  expect(await ties()).toContainEqual(expect.objectContaining({ label: '내가 쓴 은인' }));
  expect(await ties()).not.toEqual(before);
  await undo.restore(chosen);
  expect([await ties(), (await offer()).proposed]).toEqual([before, proposed]);
});

test('paid relationships apply to a member who has gone to rest since, and say when they no longer fit', async () => {
  const { member, novelId, ids, cast, characters, aiProjects, ties, offer } = await newProject([25, 26]);
  await runAid(member, novelId, 'relationships');
  await characters.setActive({ id: ids[1], isActive: false });
  await aiProjects.chooseRelationships({ novelId, version: 'ai' });
  expect(await ties()).not.toEqual([]);

  await characters.setActive({ id: ids[1], isActive: true });
  await runAid(member, novelId, 'relationships');
  const { proposed } = await offer();
  await cast.remove({ novelId, characterId: ids[1] });
  expect(await offer()).toMatchObject({ proposed: [], leftOut: proposed!.length });
  expect((await failureOf(aiProjects.chooseRelationships({ novelId, version: 'ai' }))).code).toBe(
    'aiProjects.noneFits',
  );
});

test('undoing a choice never overwrites what was written after it', async () => {
  const { member, novelId, ids, cast, aiProjects, undo } = await newProject([25, 26]);
  await runAid(member, novelId, 'world');
  await runAid(member, novelId, 'relationships');
  const choices = [
    await aiProjects.chooseWorld({ novelId, fromAi: ['society'] }),
    await aiProjects.chooseRelationships({ novelId, version: 'current' }),
  ];
  await aiProjects.saveWorld({ novelId, society: '고쳐 쓴 사회' });
  await cast.relate({ novelId, fromId: ids[0], toId: ids[1], label: '새로 쓴 관계' });
  for (const choice of choices)
    expect((await failureOf(undo.restore(choice))).code).toBe('server.undoOvertaken');
});

test('a deleted bible entry of the model’s, and a deleted message in the authors’ room, come back as they were', async () => {
  const { author, novelId, episodeIds } = await createSerial(site);
  const { bible, authorRoom, undo } = author.api;
  await bible.update({ episodeId: episodeIds[0]! });
  await site.idle();
  const summaries = () => bible.browse({ novelId, kind: 'summary' });
  const before = await summaries();
  const removed = await bible.remove({ id: before.subjects[0]!.entries[0]!.id });
  expect(await summaries()).not.toEqual(before);
  await undo.restore(removed);
  expect(await summaries()).toEqual(before);

  const id = crypto.randomUUID();
  await authorRoom.post({ id, message: '마감했어요' });
  const room = await authorRoom.read();
  await undo.restore({ undoId: (await authorRoom.remove({ id })).undoId! });
  expect(await authorRoom.read()).toEqual(room);
});
