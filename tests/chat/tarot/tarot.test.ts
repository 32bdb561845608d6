import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { seededRandom } from '#domain/random.ts';
import { dealCards } from '#server/features/chat/tarot/draw.ts';
import { useChatSite } from '#tests/support/chat-site.ts';
import { failureOf } from '#tests/support/site.ts';

const world = useChatSite();
const asking = { characterId: 'test', question: '이번 면접 잘될까요?', spread: 'three' } as const;
const paying = (id: string) => ({ id, requestId: randomUUID(), quote: 'cash:100' });

test('every card is as likely as any other in every position, half are reversed, and none comes twice', () => {
  const random = seededRandom('tarot');
  const draws = Array.from({ length: 39_000 }, () => dealCards('three', (limit) => random.int(0, limit - 1)));
  expect(draws.every((cards) => new Set(cards.map(({ id }) => id)).size === 3)).toBe(true);
  for (const position of [0, 1, 2]) {
    const counts = new Map<string, number>();
    for (const cards of draws) {
      const key = `${cards[position]!.id} ${cards[position]!.reversed}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect(counts.size).toBe(156);
    // Chi-squared with 155 degrees of freedom: a fair deck exceeds 300 less than once in a billion runs.
    expect([...counts.values()].reduce((sum, count) => sum + (count - 250) ** 2 / 250, 0)).toBeLessThan(300);
  }
});

test('the stored draw is read once, for 100 cash, in the voice of the character, who then remembers it', async () => {
  const user = await world.site.signUp();
  const draw = await user.api.tarot.draw(asking);
  expect(draw.cards.map(({ position }) => position)).toEqual(['past', 'present', 'future']);
  expect(
    (await failureOf(user.api.tarot.read({ id: draw.id, requestId: randomUUID() }))).quote,
  ).toMatchObject({ amount: 100 });
  expect((await failureOf((await world.site.signUp()).api.tarot.read(paying(draw.id)))).status).toBe(404);

  let system = '';
  world.background = ({ prompt }) => ((system = prompt.system), { overall: '별이 너를 돕는다' });
  await Promise.allSettled([1, 2].map(() => user.api.tarot.read(paying(draw.id))));
  expect(await user.api.tarot.read(paying(draw.id))).toMatchObject({
    cards: draw.cards,
    reading: { interpretations: { length: 3 } },
  });
  expect(await user.cash()).toBe(900);
  const { messages, character } = await user.api.chat.open({ characterId: 'test' });
  expect(system).toContain(character.name);
  expect(messages.slice(1)).toMatchObject([{ text: asking.question }, { id: draw.id, kind: 'tarot' }]);

  await world.talk(user, 'test', '카드가 뭐랬지?');
  expect(world.sent()).toContain('별이 너를 돕는다');
  await user.api.chat.remove({ messageId: draw.id });
  expect((await failureOf(user.api.tarot.get({ id: draw.id }))).status).toBe(404);
});

test('a reading that leaves out a card costs nothing and keeps the draw', async () => {
  const user = await world.site.signUp();
  const draw = await user.api.tarot.draw({ ...asking, spread: 'single' });
  world.background = () => ({ interpretations: [] });
  expect((await failureOf(user.api.tarot.read(paying(draw.id)))).code).toBe('server.modelInvalid');
  expect([draw.attempt, (await user.api.tarot.get({ id: draw.id })).attempt]).toEqual([null, 'failed']);
  expect(await user.cash()).toBe(1000);
  expect(await user.api.tarot.get({ id: draw.id })).toMatchObject({
    cards: [{ ...draw.cards[0], position: 'today' }],
    reading: null,
  });
});

test('a question must be there, and one that suggests self-harm gets the help line', async () => {
  const { tarot } = (await world.site.signUp()).api;
  expect((await failureOf(tarot.draw({ ...asking, question: ' ' }))).fields).toHaveProperty('question');
  expect((await tarot.draw({ ...asking, question: '죽고 싶어요. 어떡하죠?' })).helpLine).toBe('109');
});
