import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { users } from '#db/schema/accounts/accounts.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { layOut } from '#domain/novels/diagram.ts';
import { personaAudience } from '#server/features/characters/cast/audience.ts';
import { castOf, openCastOf } from '#server/features/characters/cast/read.ts';
import { addCharacters, createCharacter } from '#tests/support/characters.ts';
import { createNovel, createSerial, publishEpisodes } from '#tests/support/novels.ts';
import { createProject, persona, plan } from '#tests/support/projects.ts';
import { failureOf, startSite, type Site } from '#tests/support/site.ts';

let site: Site;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site.stop());

const codeOf = async (call: Promise<unknown>) => (await failureOf(call)).code;
const namesIn = async (novelId: string) =>
  (await castOf(site.services, novelId)).members.map(({ name }) => name);

async function signUpAdult() {
  const member = await site.signUp();
  await site.db
    .update(users)
    .set({ identityVerifiedAt: site.services.clock.now() })
    .where(eq(users.id, member.id));
  return member;
}

test('readers get the approved persona and portrait of an open member, and nothing from its sheet', async () => {
  const author = await site.signUp();
  const novelId = await createNovel(site, author);
  const characterId = await createCharacter(author, { backgroundStory: '사실은 모든 일의 범인이다.' });
  await author.api.cast.add({ novelId, characterIds: [characterId] });
  expect(JSON.stringify((await author.api.cast.get({ novelId })).members[0]!.persona)).not.toContain('범인');
  expect(await openCastOf(site.services, novelId)).toEqual([]);

  await author.api.cast.approve({ novelId, characterId, ...persona });
  const [open] = await openCastOf(site.services, novelId);
  expect(open).toEqual({
    id: characterId,
    personaId: expect.not.stringContaining(characterId!),
    age: 27,
    gender: 'female',
    ...persona,
    speech: '',
    portrait: expect.any(String),
  });
  const reader = await (await site.signUp()).context();
  const audience = () => personaAudience(reader, open!.portrait!.split('/').at(-1)!);
  expect(await audience()).toBe('nobody');
  await publishEpisodes(site, novelId, [{}]);
  expect(await audience()).toBe('everyone');
  await author.api.cast.approve({ novelId, characterId, ...persona, isOpen: false });
  expect([await audience(), await openCastOf(site.services, novelId)]).toEqual(['nobody', []]);
});

test('only the author changes a cast, and only with their own active characters', async () => {
  const { author, novelId } = await createSerial(site);
  const other = await site.signUp({ staffRole: 'admin' });
  const [own, resting, hidden] = await addCharacters(site, author, [
    {},
    { isActive: false },
    { hiddenReason: '신고' },
  ]);
  const [foreign] = await addCharacters(site, other, [{ isPublic: true }]);
  const add = (...characterIds: string[]) => author.api.cast.add({ novelId, characterIds });
  expect(await codeOf(add(own!, foreign!))).toBe('characters.notFound');
  expect(await codeOf(add(resting!))).toBe('cast.inactive');
  expect(await codeOf(add(hidden!))).toBe('cast.hidden');
  await add(own!, own!);
  await add(own!);
  expect(await codeOf(add(...(await addCharacters(site, author, Array(12).fill({})))))).toBe('cast.full');

  const { cast } = other.api;
  const [member, pair] = [
    { novelId, characterId: own! },
    { novelId, fromId: own!, toId: foreign! },
  ];
  for (const call of [
    () => cast.get({ novelId }),
    () => cast.add({ novelId, characterIds: [foreign!] }),
    () => cast.remove(member),
    () => cast.moveToFront(member),
    () => cast.approve({ ...member, ...persona }),
    () => cast.relate({ ...pair, label: '남' }),
    () => cast.unrelate(pair),
  ])
    expect(await codeOf(call())).toBe('studio.notYours');
  expect(await namesIn(novelId)).toEqual(['서윤']);
});

test('a hidden character is no longer public, and neither is a variation of it', async () => {
  const owner = await site.signUp();
  const [id] = (await addCharacters(site, owner, [{ isPublic: true, hiddenReason: '신고' }])) as [string];
  const variation = await owner.api.characters.createVariation({ id });
  await owner.api.characters.setVisibility({ id: variation.id, isPublic: true });
  for (const hidden of [id, variation.id])
    expect(await codeOf(site.visitor().api.characters.get({ id: hidden }))).toBe('characters.notFound');
  expect((await owner.api.characters.get({ id })).hiddenReason).toBe('신고');
});

test('an inactive member rests but stays open, a hidden one leaves both, and a deleted one takes its ties', async () => {
  const author = await site.signUp();
  const { cast, characters: own } = author.api;
  const { novelId, ids } = await createProject(site, author, [20, 21, 22, 23]);
  for (const characterId of ids) await cast.approve({ novelId, characterId, ...persona });
  await cast.relate({ novelId, fromId: ids[0], toId: ids[2], label: '라이벌' });
  await cast.moveToFront({ novelId, characterId: ids[2] });
  expect(await namesIn(novelId)).toEqual(['인물3', '인물1', '인물2', '인물4']);

  await own.setActive({ id: ids[0], isActive: false });
  await site.db.update(characters).set({ hiddenReason: '신고' }).where(eq(characters.id, ids[1]));
  await own.delete({ id: ids[2] });
  expect(await namesIn(novelId)).toEqual(['인물4']);
  expect((await openCastOf(site.services, novelId)).map(({ age }) => age)).toEqual([20, 23]);
  expect(await cast.get({ novelId })).toMatchObject({ members: { length: 3 }, relationships: [] });
});

test('a pair has one mutual relationship or one each way, and a refused edit loses nothing', async () => {
  const author = await site.signUp();
  const { cast } = author.api;
  const { novelId, ids } = await createProject(site, author);
  const [there, back] = [
    { fromId: ids[0], toId: ids[1] },
    { fromId: ids[1], toId: ids[0] },
  ];
  await cast.relate({ novelId, ...there, label: '의심', isMutual: false });
  await cast.relate({ novelId, ...back, label: '동경', isMutual: false });
  expect(await codeOf(cast.relate({ novelId, ...there, replaces: there, label: '친구' }))).toBe(
    'cast.alreadyRelated',
  );
  expect(await codeOf(cast.relate({ novelId, ...there, toId: ids[0], label: '나' }))).toBe(
    'cast.sameCharacter',
  );
  expect((await cast.get({ novelId })).relationships).toHaveLength(2);
  await cast.unrelate({ novelId, ...back });
  await cast.relate({ novelId, ...there, replaces: there, label: '친구' });
  expect((await castOf(site.services, novelId)).relationships).toMatchObject([
    { label: '친구', isMutual: true },
  ]);
});

test('a minor has no romance, in any language, and families and friends pass', async () => {
  const author = await site.signUp();
  const { novelId, ids } = await createProject(site, author, [30, 16]);
  const pair = { fromId: ids[0], toId: ids[1] };
  const relate = (label: string, description = '') =>
    author.api.cast.relate({ novelId, ...pair, replaces: pair, label, description });
  for (const label of ['연인', '부부', '정혼자', 'Married', 'secret crush', '許嫁', '両想い', '夫妻', '曖昧'])
    expect(await codeOf(relate(label)), label).toBe('safety.minorRelationship');
  expect((await failureOf(relate('친구', '둘은 사랑에 빠진다.'))).fields).toHaveProperty('description');
  for (const label of ['남매', '스승과 제자', 'Rivals', '幼なじみ', '父女'])
    await relate(label, '서로를 아끼는 가족이다.');
  const lover = { novelId, characterId: ids[1], ...persona, description: '독자의 여자친구.' };
  expect(await codeOf(author.api.cast.approve(lover))).toBe('safety.minorRomance');
});

test('a minor and an adult rating never meet, whichever comes last', async () => {
  const author = await signUpAdult();
  const { cast, characters: own, studio, aiProjects } = author.api;
  const adult = await createProject(site, author, [25], { ageRating: 'adult' });
  const young = await createProject(site, author, [18]);
  expect(await codeOf(cast.add({ novelId: adult.novelId, characterIds: young.ids }))).toBe(
    'cast.minorInAdult',
  );
  const raised = { ...plan, ageRating: 'adult' } as const;
  expect(
    (await failureOf(studio.novels.update({ ...raised, id: young.novelId }))).fields.ageRating,
  ).toContain('인물1');
  expect(await codeOf(aiProjects.update({ ...raised, novelId: young.novelId }))).toBe('cast.minorInAdult');

  const lower = () => own.update({ id: adult.ids[0], age: 18 });
  expect(await codeOf(lower())).toBe('cast.inAdultNovel');
  expect((await own.get({ id: adult.ids[0] })).age).toBe(25);
  await aiProjects.delete({ novelId: adult.novelId });
  await lower();

  for (let round = 0; round < 5; round++) {
    const { novelId, ids } = await createProject(site, author, [25]);
    const outcomes = await Promise.allSettled([
      own.update({ id: ids[0], age: 17 }),
      aiProjects.update({ ...raised, novelId }),
    ]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  }
});

test('lowering an age clears the romance from relationships and personas, once the owner has agreed', async () => {
  const author = await site.signUp();
  const { cast } = author.api;
  const { novelId, ids } = await createProject(site, author, [25, 26, 27]);
  await cast.relate({ novelId, fromId: ids[1], toId: ids[0], label: '부부' });
  await cast.relate({
    novelId,
    fromId: ids[0],
    toId: ids[2],
    label: '라이벌',
    description: '늘 겨룬다. 실은 연인이다.',
  });
  await cast.approve({
    novelId,
    characterId: ids[0],
    ...persona,
    description: '검을 쓴다. 당신의 연인이다.',
  });
  const before = await cast.get({ novelId });
  const { removals } = await failureOf(author.api.characters.update({ id: ids[0], age: 16 }));
  expect(removals!.items.map(({ text }) => text).sort()).toEqual([
    '당신의 연인이다.',
    '부부',
    '실은 연인이다.',
  ]);
  expect(await cast.get({ novelId })).toEqual(before);
  await author.api.characters.update({ id: ids[0], age: 16, consent: removals!.consent });
  expect((await cast.get({ novelId })).relationships).toMatchObject([
    { label: '라이벌', description: '늘 겨룬다.' },
  ]);
  expect(await openCastOf(site.services, novelId)).toMatchObject([{ age: 16, description: '검을 쓴다.' }]);
});

test.each([2, 3, 4, 5, 8, 12])('the diagram of %i keeps its faces apart and inside the picture', (count) => {
  const ids = Array.from({ length: count }, (_, index) => String(index));
  const ring = ids.map((fromId, index) => ({ fromId, toId: ids[(index + 1) % count]! }));
  const { width, height, radius, faces, threads } = layOut(ids, ring);
  for (const { x, y } of [...faces, ...threads.map(({ mark }) => mark)])
    expect(Math.min(x, y, width - x, height - y)).toBeGreaterThan(radius);
  for (const [index, face] of faces.entries())
    for (const other of faces.slice(0, index))
      expect(Math.hypot(face.x - other.x, face.y - other.y)).toBeGreaterThan(3 * radius);
});
