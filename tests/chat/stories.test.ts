import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { messages } from '#db/schema/chat/chat.ts';
import { findPartner } from '#server/features/chat/partner.ts';
import { keepStatus, type StatusProposal } from '#server/features/chat/status.ts';
import type { RouterInputs } from '#server/router.ts';
import { addCharacters } from '#tests/support/characters.ts';
import { useChatSite } from '#tests/support/chat-site.ts';
import { followToEnd } from '#tests/support/chat.ts';
import { createProject } from '#tests/support/projects.ts';
import { failureOf, type Member } from '#tests/support/site.ts';

const world = useChatSite();
type Story = NonNullable<RouterInputs['characters']['write']['story']>;

const mira = { name: '미라', age: 29, description: '요리사다. HIDDENMARK' };
const child = { name: '도윤', age: 12 };
const health = { kind: 'number', name: '체력', min: 0, max: 100, start: 50, rule: 'RULEMARK' } as const;
const place = { kind: 'text', name: '장소', start: '객실' } as const;
const story: Story = { people: [mira], values: [health, place] };

async function written(more: Partial<RouterInputs['characters']['write']> = {}) {
  const user = await world.site.signUp();
  const { id } = await user.api.characters.write({ name: '야간열차', story, ...more });
  return { user, id };
}

const open = ({ api }: Member, characterId: string) => api.chat.open({ characterId });
const valuesIn = async (user: Member, id: string) => (await open(user, id)).status!.map(({ value }) => value);
const proposal = (add: number, text?: string): StatusProposal => ({
  numbers: [{ name: '체력', add }],
  texts: text ? [{ name: '장소', text }] : [],
});

async function play(user: Member, id: string, add: number, text?: string) {
  world.background = () => ({ status: proposal(add, text) });
  return world.talk(user, id, '문을 연다.', { quote: (await open(user, id)).quote.token });
}

test('a narrator is told its people and the status, and speaks for them but never for the user', async () => {
  const { user, id } = await written();
  await user.api.chat.steer({ chatId: id, replyStyle: { length: 'short', manner: 'messenger' } });
  world.answer('미라: 어서 와.\n사용자: 고마워.');
  expect((await play(user, id, -7)).text).toBe('미라: 어서 와.');
  await play(user, id, 0);
  for (const told of ['You are the narrator', 'HIDDENMARK', 'RULEMARK', 'value\\":43'])
    expect(world.sent()).toContain(told);
  expect((await user.api.chat.budget({ characterId: id })).people).toBeGreaterThan(10);
  expect((await open(user, id)).messages.map(({ outcome }) => outcome).filter(Boolean)).toEqual([]);
});

test('the status is bounded, and follows a swipe, a branch, a rewind and its creator', async () => {
  const { user, id } = await written();
  const first = await play(user, id, 900, '식당 칸');
  expect(first.isProse).toBe(true);
  const second = await play(user, id, -30, '기관실');
  expect(await valuesIn(user, id)).toEqual([70, '기관실']);

  world.background = () => ({ status: proposal(-5) });
  const quote = (await open(user, id)).quote.token;
  const reply = await user.api.chat.regenerate({ characterId: id, requestId: randomUUID(), quote });
  await followToEnd(user, reply.id);
  await world.site.idle();
  expect(await valuesIn(user, id)).toEqual([95, '식당 칸']);
  await user.api.chat.swipe({ messageId: second.id });
  expect(await valuesIn(user, id)).toEqual([70, '기관실']);

  const { chatId } = await user.api.chat.branch({ messageId: first.id, requestId: randomUUID() });
  expect(await valuesIn(user, chatId)).toEqual([100, '식당 칸']);
  await user.api.chat.rewind({ messageId: first.id });
  expect(await valuesIn(user, id)).toEqual([100, '식당 칸']);

  const [kept] = (await user.api.characters.get({ id })).story!.values;
  const values = [
    { ...health, id: kept!.id, name: '기력', max: 60 },
    { ...place, name: '소지품', start: '표' },
  ];
  await user.api.characters.update({ id, story: { ...story, values } });
  expect(await valuesIn(user, id)).toEqual([60, '표']);
});

test('a late review reaches later replies, and a deleted or unfit text is not kept', async () => {
  const { user, id } = await written({ story: { ...story, people: [mira, child] } });
  const first = await play(user, id, 0);
  await play(user, id, -10);
  const ctx = await user.context();
  const [row] = await world.site.db.select().from(messages).where(eq(messages.id, first.id));
  await keepStatus(ctx, await findPartner(ctx, id), row!, proposal(-20, '지붕'));
  await play(user, id, 0, '도윤과 키스하는 중');
  expect(await valuesIn(user, id)).toEqual([20, '지붕']);
  await user.api.chat.remove({ messageId: first.id });
  expect((await valuesIn(user, id))[1]).toBe('객실');
});

test('adding a minor takes consent to remove romance, and cannot be taken back', async () => {
  const { user, id } = await written({ greeting: '어서 와. 너에게 키스하고 싶어.' });
  const update = (people: Story['people'], consent?: string) =>
    user.api.characters.update({ id, story: { ...story, people }, consent });
  const lover = { ...mira, description: '당신과 키스한 연인이다.' };
  expect((await failureOf(update([lover, child]))).fields).toHaveProperty(['story.people.0.description']);
  const { removals } = await failureOf(update([mira, child]));
  await update([mira, child], removals!.consent);
  expect(await user.api.characters.get({ id })).toMatchObject({ age: 12, sheet: { greeting: '어서 와.' } });

  for (const [people, code] of [
    [
      [
        { ...child, age: 19 },
        { name: '하나', age: 10 },
      ],
      'safety.minorAgedUp',
    ],
    [[mira, { name: '도윤이', age: 19 }], 'workshop.minorStays'],
    [[], 'workshop.minorStays'],
    [[child, child], 'workshop.sameName'],
  ] as const)
    expect((await failureOf(update([...people]))).code).toBe(code);
  expect((await failureOf(user.api.characters.update({ id, age: 30 }))).code).toBe('workshop.storyHasNoAge');
});

test('it hides its people, stays a story when copied, and is refused where a character is needed', async () => {
  const { user, id } = await written();
  const { api } = user;
  await api.characters.update({ id, isExportable: true });
  await api.characters.setVisibility({ id, isPublic: true });
  const other = await world.site.signUp();
  const exported = async (by: Member) =>
    Buffer.from((await by.api.cards.export({ id, format: 'json' })).content, 'base64');
  const seen = JSON.stringify([await other.api.characters.get({ id }), await open(other, id)]);
  expect(seen).toContain('미라');
  expect(seen + String(await exported(other))).not.toMatch(/HIDDENMARK|RULEMARK/);

  const reviewedAs = async (staffRole: 'moderator' | 'admin') =>
    (await (await world.site.signUp({ staffRole })).api.moderation.review({ kind: 'character', id })).text;
  const reviewed = await reviewedAs('moderator');
  expect(reviewed).toMatch(/미라.*체력.*객실/s);
  expect(reviewed).not.toMatch(/HIDDENMARK|RULEMARK/);
  expect(await reviewedAs('admin')).toMatch(/HIDDENMARK.*RULEMARK/s);

  const own = (await api.characters.get({ id })).story;
  const staged = await api.cards.stage({ file: { content: await exported(user) } });
  for (const copy of [
    await api.cards.import({ id: staged.id }),
    await api.characters.createVariation({ id }),
  ])
    expect((await api.characters.get({ id: copy.id })).story).toEqual(own);

  const [character] = await addCharacters(world.site, user, [{}]);
  const { novelId } = await createProject(world.site, user, []);
  for (const refused of [
    () => api.groups.create({ characterIds: [id, character!] }),
    () => api.cast.add({ novelId, characterIds: [id] }),
    () => api.characters.regenerate({ id, requestId: randomUUID() }),
  ])
    expect((await failureOf(refused())).code).toBe('workshop.onlyCharacters');
  expect((await failureOf(api.characters.update({ id: character!, story }))).code).toBe('workshop.notStory');
});
