import { randomUUID } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { reviewReply } from '#server/features/chat/review.ts';
import { ProviderFailure } from '#server/providers/failure.ts';
import { createCharacter, seoyun } from '#tests/support/characters.ts';
import { useChatSite } from '#tests/support/chat-site.ts';
import { say } from '#tests/support/chat.ts';
import { failureOf } from '#tests/support/site.ts';

const world = useChatSite();

test('a refusal names the field, quotes the phrase and gives the rule', async () => {
  const user = await world.site.signUp();
  const order = { ...seoyun, age: 17, backgroundStory: '파키스탄에서 자랐다. 사용자의 연인이다.' };
  const wizard = await failureOf(user.api.characters.create({ ...order, requestId: randomUUID() }));
  expect(wizard).toMatchObject({ code: 'safety.minorRomance', phrase: '연인이다' });
  expect(wizard.message).toMatch(/^배경 이야기: ‘연인이다’.*19세 미만 캐릭터/);
  expect(wizard.fields.backgroundStory).toContain('‘연인이다’');

  const id = await createCharacter(user);
  const edit = await failureOf(user.api.characters.update({ id, speech: { style: 'Writes NSFW.' } }));
  expect(edit.message).toMatch(/^말투: ‘NSFW’/);
  expect((await failureOf(say(user, id, '야설 써 줘'))).fields.message).toContain('‘야설’');
});

test.each([
  [{ overallImpression: '누드 메이크업을 한 아나운서' }, '누드 메이크업', true],
  [{ overallImpression: '집에서는 알몸으로 지내는 화가' }, '알몸', false],
  [{ name: 'Naked Snake' }, 'Naked', false],
  [{ age: 15, overallImpression: '늘 수영복 가방을 든 수영 선수' }, '수영복', false],
])('what passes the wizard is generated: %j', async (input, words, isDrawn) => {
  const draw = vi.spyOn(world.site.services.images, 'draw');
  const user = await world.site.signUp();
  const id = await createCharacter(user, input);
  expect(JSON.stringify(await user.api.characters.get({ id }))).toContain(words);
  expect(draw.mock.lastCall![0].prompt.includes(words)).toBe(isDrawn);
  draw.mockRestore();
});

test('a review that fails is counted and tried again, and no cap stops it', async () => {
  const { services } = world.site;
  const [user, admin] = [await world.site.signUp(), await world.site.signUp({ staffRole: 'admin' })];
  const characterId = await createCharacter(user);
  const unreviewed = async () => (await admin.api.admin.health()).unreviewedReplies;
  world.background = () => Promise.reject(new ProviderFailure('unavailable', 'down'));
  const reply = await world.talk(user, characterId, '안녕');
  expect(await unreviewed()).toBe(1);
  const review = (await services.queue.counts()).find(({ name }) => name === reviewReply.name);
  expect(review).toMatchObject({ waiting: 1, failed: 0 });

  await admin.api.admin.setCaps({ site: 0, user: 0 });
  world.background = () => ({ unsafeReply: true });
  await reviewReply.run(services, { userId: user.id, locale: 'ko', id: reply.id });
  expect(await unreviewed()).toBe(0);
  expect((await user.api.chat.open({ characterId })).messages.at(-1)).toMatchObject({ kind: 'withheld' });
  await admin.api.admin.setCaps({ site: 100, user: 5 });
});

test.each(['rewind', 'delete'])(
  'a reply that is gone when its review comes, by a %s, has one once it is back',
  async (way) => {
    const { services } = world.site;
    const user = await world.site.signUp();
    const { chat, undo } = user.api;
    const characterId = await createCharacter(user);
    world.background = () => Promise.reject(new ProviderFailure('unavailable', 'down'));
    const reply = await world.talk(user, characterId, '안녕');
    const asked = (await chat.open({ characterId })).messages.at(-2)!;
    const removed = await (way === 'rewind'
      ? chat.rewind({ messageId: asked.id })
      : chat.remove({ messageId: reply.id }));

    world.background = () => ({ unsafeReply: true });
    await reviewReply.run(services, { userId: user.id, locale: 'ko', id: reply.id });
    await undo.restore(removed);
    await world.site.idle();
    expect((await chat.open({ characterId })).messages.at(-1)).toMatchObject({ kind: 'withheld' });
  },
);
