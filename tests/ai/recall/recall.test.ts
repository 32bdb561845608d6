import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { afterAll, describe, expect, test } from 'vitest';
import { queryRows } from '#db/sql.ts';
import { after, day } from '#domain/time.ts';
import { readKorean } from '#server/features/ai/recall/korean.ts';
import { recall } from '#server/features/ai/recall/recall.ts';
import { forgetItems, forgetScope, indexItems } from '#server/features/ai/recall/store.ts';
import { parseConfig } from '#server/platform/config.ts';
import { openDatabase } from '#server/platform/database.ts';
import { createStorage } from '#tests/support/database.ts';

const storage = await createStorage();
const connection = await openDatabase(parseConfig(storage.env));
afterAll(() => connection.close().then(storage.remove));
const { db } = connection;
const services = { db, config: { timeZone: 'Asia/Seoul' } };
const start = new Date('2025-03-01T03:00:00Z');
const now = new Date('2025-06-11T03:00:00Z');

/** Lines are a day apart unless they give a time, so that none is another's neighbour. */
async function scopeOf(lines) {
  const id = randomUUID();
  const items = lines.map((line, index) => ({
    id: randomUUID(),
    position: index * 10,
    speaker: '',
    at: after(start, index * day),
    ...(typeof line === 'string' ? { text: line } : line),
  }));
  await indexItems(services, id, items);
  /** The indexes of the recalled lines, best first. */
  const ask = async (query, options = {}) =>
    (await recall(services, { scopes: [id], query, limit: 10, now, ...options })).map((found) =>
      items.findIndex((item) => item.id === found.id),
    );
  return { id, items, ask };
}

async function postingsIn(scope) {
  return queryRows(db, sql`select term, position from recall_postings where scope = ${scope} order by 1, 2`);
}

describe('matching', () => {
  test.each([
    ['고양이는 이름이 뭐였지?', '우리 고양이를 나비라고 불러', '내 동생은 뭐든 잘해'],
    ['내가 뭘 먹었다고 했지?', '점심으로 국수 먹는 중', '내가 그렇게 했지'],
    ['부산에서'.normalize('NFD'), '부산은 바다가 좋아', '학교에서 만나'],
    ['What did I buy for the children?', 'Bought my child a kite', 'What did I do for the day?'],
    ['Where do I go hiking?', 'We hiked up the ridge', 'Where do I sign?'],
    ['猫の名前は何ですか', 'うちの猫はタマといいます', '空は青いです'],
    ['我的生日是什么时候？', '生日在冬至', '我的书是什么'],
  ])('%s', async (query, wanted, other) => {
    const { ask } = await scopeOf([wanted, other]);
    expect(await ask(query)).toEqual([0]);
  });

  test.each([
    ['줬어', '주고'],
    ['샀지', '사서'],
    ['썼더라', '쓰는'],
    ['봤댔죠', '본다'],
    ['몰랐어', '모르는데'],
    ['추웠지', '춥다'],
    ['들었어', '듣는다'],
    ['지었더라', '짓고'],
    ['삽니다', '살았어'],
    ['다쳤을', '다친'],
    ['아팠잖아', '아프면'],
  ])('%s and %s have one stem', (one, other) => {
    expect(readKorean(one).stem).toBeDefined();
    expect(readKorean(one).stem).toBe(readKorean(other).stem);
  });

  test('a Korean word is found inside a compound, and an ending or "do you remember" finds nothing', async () => {
    const { ask } = await scopeOf(['눈사람을 만들었습니다', '감기약을 샀습니다', '그거 기억나세요?']);
    expect(await ask('무슨 약이었는지 기억나세요?')).toEqual([1]);
    expect(await ask('읽었습니다')).toEqual([]);
  });

  test.each(['내가 좋아하는 음식', 'my hobby'])('%s prefers what the asker said', async (query) => {
    const text = '좋아하는 음식, hobby';
    const { ask } = await scopeOf(['Ada Byron', 'Tom'].map((speaker) => ({ speaker, text })));
    expect(await ask(query, { asker: 'Ada Byron' })).toEqual([0, 1]);
    expect(await ask(query, { asker: 'Tom' })).toEqual([1, 0]);
  });

  test('a note leads to its items, unless it draws on one that is out of sight', async () => {
    const { id, ask } = await scopeOf(['She is a vet', 'Rainy again', 'In Busan']);
    const findNotes = async () => [{ scope: id, positions: [0, 20], text: "Ada's Sister is a vet in Busan" }];
    expect(await ask('sister')).toEqual([]);
    expect((await ask('sister', { findNotes })).sort()).toEqual([0, 2]);
    expect(await ask('sister', { findNotes, beforePosition: 20 })).toEqual([]);
  });

  test('nothing is recalled without a match', async () => {
    const { ask } = await scopeOf(['a red kite']);
    for (const query of ['', 'ㅋㅋ 🙂', "'\\\0{}", 'submarine']) expect(await ask(query)).toEqual([]);
    expect(await ask('kite', { scopes: [] })).toEqual([]);
    expect(await ask('kite', { scopes: [randomUUID()] })).toEqual([]);
  });

  test('the answer to a matching question comes before it, within one sitting only', async () => {
    const { ask } = await scopeOf([
      'Good night',
      { text: 'Your favourite flower?', at: now },
      { text: 'White tulips', at: now },
      { text: 'Good morning', at: after(now, day) },
    ]);
    expect(await ask('favourite flower')).toEqual([2, 1]);
  });

  test.each([
    ['서윤이가 좋아하는 음식', '김서윤', '좋아하는 음식은 냉면', '좋아하는 음식은 만두'],
    ["What is Ada's hobby?", 'Ada Byron', 'My hobby is chess', 'Ada, my hobby is golf'],
    ['ゆきの趣味', '佐藤ゆき', '趣味は絵画', '趣味は読書'],
    ['小雨的爱好', '小雨', '爱好是画画', '爱好是唱歌'],
  ])('%s prefers what that speaker said', async (query, speaker, theirs, other) => {
    const { ask } = await scopeOf([
      { speaker, text: theirs },
      { speaker: 'Tom', text: other },
    ]);
    expect(await ask(query)).toEqual([0, 1]);
  });

  test('context settles a vague query, and does not outweigh a clear one', async () => {
    const { ask } = await scopeOf(['The violin was cheap', 'The bicycle was cheap', 'The piano was heavy']);
    expect((await ask('Was it cheap?', { context: 'About my violin' }))[0]).toBe(0);
    expect((await ask('The piano', { context: 'About my violin' }))[0]).toBe(2);
  });
});

describe('dates', () => {
  test("a day is the site's day", async () => {
    const { ask } = await scopeOf([
      { text: '저녁은 카레', at: new Date('2025-06-09T14:30:00Z') },
      { text: '저녁은 라면', at: new Date('2025-06-09T15:30:00Z') },
      { text: '저녁은 피자', at: now },
    ]);
    expect((await ask('어제 저녁'))[0]).toBe(1);
    expect(await ask('6월 9일에 뭐 했지?')).toEqual([0]);
  });

  test('a message is found by a day that it speaks of', async () => {
    const { ask } = await scopeOf(['Quiet week', 'Rainy again', 'I passed the exam yesterday']);
    expect((await ask('What happened on March 2?')).sort()).toEqual([1, 2]);
  });
});

describe('what a request may see', () => {
  test('only its scopes', async () => {
    const mine = await scopeOf(['my secret garden']);
    const theirs = await scopeOf(['their secret garden']);
    expect(await mine.ask('secret')).toEqual([0]);
    const both = await recall(services, { scopes: [mine.id, theirs.id], query: 'secret', limit: 5, now });
    expect(both.map(({ scope }) => scope).sort()).toEqual([mine.id, theirs.id].sort());
  });

  test('only its positions, even as neighbours', async () => {
    const { id, ask } = await scopeOf(Array(6).fill({ text: 'dragon', at: now }));
    const within = (ranges) => ({ scopes: [{ id, ranges }] });
    expect((await ask('dragon', { beforePosition: 20 })).sort()).toEqual([0, 1]);
    expect((await ask('dragon', within([{ to: 0 }, { from: 20, to: 30 }, { from: 50 }]))).sort()).toEqual([
      0, 2, 3, 5,
    ]);
    expect(await ask('dragon', { ...within([{ from: 10 }]), beforePosition: 20 })).toEqual([1]);
    expect(await ask('dragon', within([]))).toEqual([]);
  });
});

describe('writing', () => {
  test('an item replaces the one with its id or its position', async () => {
    const { id, items, ask } = await scopeOf(['red apple', 'green pear']);
    await indexItems(services, id, [{ ...items[0], text: 'red cherry', position: 5 }]);
    expect([await ask('apple'), await ask('red'), await ask('cherry')]).toEqual([[], [0], [0]]);
    await indexItems(services, id, [{ ...items[1], id: randomUUID(), text: 'green grape' }]);
    expect(await ask('pear')).toEqual([]);
    expect((await postingsIn(id)).filter(({ term }) => term === 'green' || term === 'red')).toEqual([
      { term: 'green', position: 10 },
      { term: 'red', position: 5 },
    ]);
  });

  test('forgetting leaves no trace, and spares other scopes', async () => {
    const lines = [
      { text: 'hidden diary', at: now },
      { text: 'blue pen', at: now },
    ];
    const [one, other] = [await scopeOf(lines), await scopeOf(lines)];
    await forgetItems(services, one.id, [one.items[0].id, other.items[0].id]);
    expect([await one.ask('diary'), await one.ask('pen')]).toEqual([[], [1]]);
    expect((await postingsIn(one.id)).filter(({ position }) => position === 0)).toEqual([]);
    await forgetScope(services, one.id);
    expect(await postingsIn(one.id)).toEqual([]);
    expect(await other.ask('diary')).toEqual([0, 1]);
  });

  test("indexing is undone with the caller's transaction", async () => {
    const { id, items, ask } = await scopeOf(['red apple']);
    const edit = db.transaction(async () => {
      await indexItems(services, id, [{ ...items[0], text: 'cherry' }]);
      throw new Error('undone');
    });
    await expect(edit).rejects.toThrow('undone');
    expect([await ask('apple'), await ask('cherry')]).toEqual([[0], []]);
  });
});

describe('a long history', async () => {
  const filler = Array.from({ length: 3000 }, (_, index) => `산책 날씨 이야기 ${index}`);
  const { id, ask } = await scopeOf(['땅콩 산책', '땅콩 호박', ...filler]);

  test('an old item gets credit for a term too common to list in full', async () => {
    expect((await ask('땅콩 산책')).slice(0, 2)).toEqual([0, 1]);
  });

  test('the end of a very long query is heard', async () => {
    const rambling = Array.from({ length: 800 }, (_, index) => `w${index}`).join(' ');
    expect((await ask(`${rambling} 땅콩 호박`))[0]).toBe(1);
  });

  test.each(['without', 'with'])(
    'no step reads the whole scope, %s planner statistics',
    async (statistics) => {
      if (statistics === 'with') await connection.script('analyze');
      const mostRows = (plan) => Math.max(plan['Actual Rows'], ...(plan.Plans ?? []).map(mostRows));
      const rowsRead = [];
      async function execute(query) {
        const [explained] = await queryRows(db, sql`explain (analyze, format json) ${query}`);
        rowsRead.push(mostRows(explained['QUERY PLAN'][0].Plan));
        return db.execute(query);
      }
      const watched = { ...services, db: { execute } };
      await recall(watched, { scopes: [id], query: '땅콩 산책 날씨', limit: 10, now });
      await indexItems(watched, id, [{ id: randomUUID(), position: 50, speaker: '', at: now, text: '산책' }]);
      expect(rowsRead).toHaveLength(3);
      expect(Math.max(...rowsRead)).toBeLessThanOrEqual(500);
    },
  );
});
