import { expect, test } from 'vitest';
import { readCard } from '#server/formats/cards/read.ts';
import { json } from '#tests/formats/support.ts';
import { cardOf, importCard } from '#tests/support/characters.ts';
import { useChatSite } from '#tests/support/chat-site.ts';
import { caseFile } from './support.ts';

const world = useChatSite();

async function start(file: Buffer) {
  const user = await world.site.signUp();
  const id = await importCard(user, file, 32);
  async function sentFor(message: string) {
    await world.talk(user, id, message);
    return world.sent();
  }
  return { id, api: user.api, sentFor };
}

test("a card's logic, note and macros reach the model as their author meant, after an edit too", async () => {
  const { id, api, sentFor } = await start(caseFile('lore-logic.json'));
  for (const entry of (await api.cards.details({ id })).entries) await api.cards.saveEntry({ id, ...entry });
  await api.cards.updateTexts({ id, ...(await api.cards.details({ id })).texts });
  const { card } = await readCard(
    Buffer.from((await api.cards.export({ id, format: 'json' })).content, 'base64'),
  );
  const { character_book, extensions } = (await readCard(caseFile('lore-logic.json'))).card.data;
  expect(card.data).toMatchObject({ character_book, extensions });

  const sent = await sentFor('항구에서 1,000년 전쟁 얘기를 들었어');
  for (const text of ['낮의 항구는 붐빈다', '전쟁은 끝나지 않았다', '존댓말을 쓰지 않는다'])
    expect(sent).toContain(text);
  expect(sent).not.toMatch(/유령|작가 메모|@@|\{\{|b>/);
  const [mood, ...more] = sent.match(/맑음|흐림/g) ?? [];
  expect(more).toEqual([]);
  expect((await api.characters.get({ id })).plainTexts).toEqual({
    'background.story': `형사. 오늘의 기분은 ${mood}. 왼손잡이다.`,
  });
  expect(await sentFor('밤의 항구')).not.toContain('붐빈다');
});

test.each(['novelai.lorebook', 'agnai-lorebook.json', 'risu-lorebook.json'])(
  '경찰서 fires the entry of %s',
  async (name) => {
    const { id, api, sentFor } = await start(json(cardOf()));
    expect(await api.cards.addLorebook({ id, file: { content: caseFile(name) } })).toEqual({
      added: 1,
      unused: [],
    });
    expect(await sentFor('안녕')).not.toContain('강가에');
    expect(await sentFor('경찰서에 가자')).toContain('경찰서는 강가에 있다.');
  },
);

test('each position has its place in the prompt', async () => {
  const entries = [0, 1, 2, 3, 4, 5, 6].map((position) => ({
    constant: true,
    content: `자리${position}`,
    extensions: { position, depth: 1 },
  }));
  const extensions = { depth_prompt: { prompt: '끼운 노트', depth: 2 } };
  const { sentFor } = await start(
    json(cardOf({ character_book: { entries }, extensions, first_mes: '<i>첫인사</i>' })),
  );
  await sentFor('첫째 말');
  world.answer('알겠어요.');
  await sentFor('둘째 말');
  const sent = await sentFor('셋째 말');
  const order = (...texts: string[]) => expect(sent.match(new RegExp(texts.join('|'), 'g'))).toEqual(texts);
  order('자리0', '타로 가게', '자리1', '자리5', '표정이 먼저', '자리6');
  order('첫인사', '둘째 말', '자리2', '끼운 노트', '자리3', '알겠어요', '자리4', '셋째 말');
  expect(sent).not.toContain('<i>');
  // The notes move on with each turn, so the cache ends before them.
  expect(sent).toContain('둘째 말","cache_control"');
});

test('an entry sticks and cools down from one reply to the next', async () => {
  const entries = [
    { keys: ['항구'], content: '갈매기', extensions: { sticky: 2, cooldown: 2, scan_depth: 1 } },
  ];
  const { sentFor } = await start(json(cardOf({ character_book: { entries } })));
  const fired = [];
  for (const text of ['항구', '응', '항구', '항구']) fired.push((await sentFor(text)).includes('갈매기'));
  expect(fired).toEqual([true, true, false, true]);
});
