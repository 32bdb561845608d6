import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { mapMeters, type Meters } from '#domain/chat/meters.ts';
import { day, minute } from '#domain/time.ts';
import { reviewReply } from '#server/features/chat/review.ts';
import { createCharacter } from '#tests/support/characters.ts';
import { useChatSite } from '#tests/support/chat-site.ts';
import { say } from '#tests/support/chat.ts';

const world = useChatSite();

function propose(amounts: Partial<Meters>) {
  world.background = () => ({ amounts: mapMeters((name) => amounts[name] ?? 0) });
}

async function friend() {
  const user = await world.site.signUp();
  const characterId = await createCharacter(user);
  return { user, characterId, open: () => user.api.chat.open({ characterId }) };
}

test('a reply changes the meters once; regenerating, swiping and deleting move them with it', async () => {
  const { user, characterId, open } = await friend();
  propose({ affection: 6 });
  const first = await world.talk(user, characterId, '안녕');
  await reviewReply.run(world.site.services, { userId: user.id, locale: 'ko', id: first.id });
  expect((await open()).meters.affection).toBe(46);

  propose({ affection: -3 });
  await user.api.chat.regenerate({ characterId, requestId: randomUUID() });
  await world.site.idle();
  expect(world.sent()).toContain('affection 40');
  expect((await open()).meters.affection).toBe(37);
  await user.api.chat.swipe({ messageId: first.id });
  expect((await open()).meters.affection).toBe(46);
  await user.api.chat.remove({ messageId: first.id });
  expect(await open()).toMatchObject({ meters: { affection: 40 }, messages: { length: 2 } });
});

test('the daily cap holds until midnight, a milestone is told, the tone follows, and the chart has each day', async () => {
  const { user, characterId, open } = await friend();
  propose({ trust: 10 });
  for (const text of ['하나', '둘', '셋']) await world.talk(user, characterId, text);
  const outcomes = (await open()).messages.flatMap(({ outcome }) => outcome ?? []);
  expect(outcomes.map(({ amounts }) => amounts.trust)).toEqual([10, 5, 0]);
  expect(outcomes.map(({ events }) => events)).toEqual([[{ id: 'trust', level: 70 }], [], []]);
  expect(world.sent(0)).not.toContain('guard down');
  expect(world.sent()).toContain('guard down');

  world.site.advance(day);
  await world.talk(user, characterId, '넷');
  const history = await user.api.chat.meterHistory({ characterId });
  expect(history.map((point) => [point.day, point.meters.trust])).toEqual([
    [null, 60],
    ['2027-03-02', 75],
    ['2027-03-03', 85],
  ]);
});

test('an action that is repeated within its cooldown is blocked, and earns nothing', async () => {
  const { user, characterId, open } = await friend();
  propose({ affection: 3, tension: 2 });
  for (const wait of [0, minute, 5 * minute]) {
    world.site.advance(wait);
    await world.talk(user, characterId, '사랑해');
  }
  const outcomes = (await open()).messages.flatMap(({ outcome }) => outcome ?? []);
  expect(outcomes.map(({ amounts, blocked }) => [amounts.affection, amounts.tension, blocked])).toEqual([
    [3, 2, []],
    [0, 2, ['love']],
    [3, 2, []],
  ]);
});

test('replies do not wait for the background calls', async () => {
  const { user, characterId, open } = await friend();
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  world.background = () => held;
  expect((await say(user, characterId, '하나')).status).toBe('done');
  expect((await say(user, characterId, '둘')).status).toBe('done');
  expect((await open()).messages.some(({ outcome }) => outcome)).toBe(false);
  release();
  await world.site.idle();
  expect((await open()).messages.filter(({ outcome }) => outcome)).toHaveLength(2);
});
