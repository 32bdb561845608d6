import { sql } from 'drizzle-orm';
import iconv from 'iconv-lite';
import { describe, expect, test, vi } from 'vitest';
import { queryRows } from '#db/sql.ts';
import { day, hour } from '#domain/time.ts';
import { dateReader } from '#server/formats/chats/dates.ts';
import { readChat } from '#server/formats/chats/read.ts';
import { describeFailure } from '#server/platform/failures.ts';
import { createCharacter } from '#tests/support/characters.ts';
import { useChatSite } from '#tests/support/chat-site.ts';
import { smallTalk } from '#tests/support/chat.ts';
import { failureOf, type Member } from '#tests/support/site.ts';

const world = useChatSite();
const characterId = 'test';
const jsonl = (...lines: object[]) => lines.map((line) => JSON.stringify(line)).join('\n');
const header = { user_name: 'unused', character_name: 'unused', chat_metadata: {} };
const mine = (mes: string, more = {}) => ({ name: '하루', is_user: true, mes, ...more });
const theirs = (mes: string, more = {}) => ({ name: 'Seraphina', is_user: false, mes, ...more });

const sample = jsonl(
  header,
  theirs('{{user}}, 어서 와.', { send_date: 'March 3, 2024 9:05pm' }),
  mine('우리 집 고양이 이름은 호두야. 오늘 병원에 다녀왔어.', { send_date: '2024-3-3@21h06m09s' }),
  mine('이건 숨긴 말이야', { is_system: true }),
  { name: '해설', is_user: false, mes: '비가 내린다.', extra: { type: 'narrator' } },
  mine(''),
  theirs('고친 둘째 답', { swipes: ['첫째 답', '', '둘째 답', '셋째 답'], swipe_id: 2 }),
);

async function bring(user: Member, content: string, input = {}) {
  const file = { name: '지난 이야기.jsonl', content: Buffer.from(content) };
  const { importId } = await user.api.chat.import({ characterId, file, ...input });
  await world.site.idle();
  return (await user.api.chat.imports()).find(({ id }) => id === importId)!;
}

/** What is stored for imports that made no chat. */
async function leftOver() {
  const keys: string[] = [];
  for await (const key of world.site.services.files.list())
    if (key.startsWith('chat-imports')) keys.push(key);
  const strays = sql`select scope from recall_items where scope not in (select id from conversations)`;
  return [...keys, ...(await queryRows(world.site.db, strays))];
}

describe('reading', () => {
  const read = (content: string | Buffer) =>
    [...readChat(Buffer.from(content), 'Asia/Seoul')].map(([, one]) => one);
  const refusal = (content: string) => {
    try {
      return read(content);
    } catch (error) {
      return describeFailure('en', error).message;
    }
  };

  test.each([
    [1709467509000, '2024-03-03T12:05:09'],
    ['2024-03-03T12:05:09.000Z', '2024-03-03T12:05:09'],
    ['2024-03-03T21:05:09', '2024-03-03T12:05:09'],
    ['March 3, 2024 9:05pm', '2024-03-03T12:05:00'],
    ['March 3, 2024 12:05am', '2024-03-02T15:05:00'],
    ['2024-3-3@21h05m09s', '2024-03-03T12:05:09'],
    ['2024-3-3 @21h 05m 09s 120ms', '2024-03-03T12:05:09'],
  ])('the date %s is %s in UTC', (written, utc) => {
    expect(dateReader('Asia/Seoul')(written)).toBe(Date.parse(`${utc}Z`));
  });

  test.each([
    ['a byte order mark and CRLF', Buffer.from(`\uFEFF${sample.replaceAll('\n', '\r\n\r\n')}\r\n`)],
    ['UTF-16', iconv.encode(sample, 'utf16')],
    ['CP949', iconv.encode(sample, 'cp949')],
    ['NFD', sample.normalize('NFD')],
    ['no header', sample.slice(sample.indexOf('\n'))],
    ['an array', JSON.stringify(JSON.parse(`[${sample.replaceAll('\n', ',')}]`), null, 2)],
  ])('a file with %s reads as a clean one', (_name, content) => {
    expect(read(content)).toEqual(read(sample));
  });

  test.each([
    [`${sample}\n{"mes":"cut`, 'The JSON is invalid or truncated at line 8.'],
    [jsonl(header, mine('a'), { mes: 5 }), 'Line 3: “mes” is missing, or holds the wrong kind of value.'],
    [jsonl(mine('a', { send_date: '03/04/2024' })), /^Line 1: the date “03\/04\/2024” cannot be read/],
    [jsonl(mine('a'.repeat(20_001))), 'Line 1: the text is longer than 20,000 characters.'],
    [JSON.stringify({ messages: [{ sender: 'user', text: 'a' }, { sender: 'user' }] }), /^Message 2: “text”/],
    [`${jsonl(mine('a'))}\n`.repeat(50_001), /more than 50,000 messages/],
    ['Dear diary', /no chat in this file/],
    [jsonl(header), /no chat in this file/],
  ])('fault %# is named', (content, message) => {
    expect(refusal(content)).toMatch(message);
  });
});

test('a SillyTavern chat becomes a new chat, with its alternatives, dates, persona and hidden lines', async () => {
  const user = await world.site.signUp();
  await world.talk(user, characterId, '원래 대화');
  const { id: chatId, ...status } = await bring(user, sample);
  expect(status).toMatchObject({ status: 'done', imported: 5, skipped: 0 });
  const { messages, variants } = await user.api.chat.open({ characterId, chatId });
  expect(messages.map(({ text, forgotten, createdAt }) => [text, forgotten, createdAt.slice(0, 19)])).toEqual(
    [
      ['하루, 어서 와.', false, '2024-03-03T12:05:00'],
      ['우리 집 고양이 이름은 호두야. 오늘 병원에 다녀왔어.', false, '2024-03-03T12:06:09'],
      ['이건 숨긴 말이야', true, '2024-03-03T12:06:09'],
      ['해설: 비가 내린다.', false, '2024-03-03T12:06:09'],
      ['고친 둘째 답', false, '2024-03-03T12:06:09'],
    ],
  );
  expect([variants.length, variants.indexOf(messages.at(-1)!.id)]).toEqual([3, 1]);
  expect(await user.api.chat.settings({ chatId })).toMatchObject({
    title: '지난 이야기',
    isMain: false,
    persona: { name: '하루' },
  });

  await world.talk(user, characterId, '계속하자', { chatId });
  expect(world.sent()).toMatch(/호두.*고친 둘째 답/);
  expect(world.sent()).not.toMatch(/숨긴 말|첫째 답|원래 대화/);
  expect(await leftOver()).toEqual([]);
});

test.each(['json', 'jsonl'] as const)('an export as %s comes back the same', async (format) => {
  const user = await world.site.signUp();
  const exported = async (chatId: string) => (await user.api.chat.export({ chatId, format })).content;
  const said = async (chatId: string) =>
    JSON.parse((await user.api.chat.export({ chatId, format: 'json' })).content).messages;
  const first = await bring(user, sample);
  const second = await bring(user, await exported(first.id));
  expect(await said(second.id)).toEqual(await said(first.id));
  expect((await said(second.id)).at(-1)).toMatchObject({
    alternatives: ['첫째 답', '고친 둘째 답', '셋째 답'],
    chosen: 1,
  });
});

test('a long chat is recalled from its start, and the model reads only its end', async () => {
  const user = await world.site.signUp();
  const later = smallTalk(600).map((text, index) => (index % 2 ? theirs : mine)(text));
  const { id: chatId } = await bring(user, jsonl(mine('우리 집 고양이 이름은 호두야'), ...later));
  let read = '';
  world.background = ({ prompt }) => void (read += JSON.stringify(prompt));
  await world.talk(user, characterId, '고양이 이름 기억해?', { chatId });
  expect(world.sent()).toContain('호두야');
  expect(read).toContain('(450)');
  expect(read).not.toContain('(350)');
});

test('the rules of the chat hold for every version, and what breaks them is left out only when asked', async () => {
  const user = await world.site.signUp();
  const minor = { characterId: await createCharacter(user, { age: 16 }) };
  const file = jsonl(
    header,
    mine('안녕'),
    theirs('응', { swipes: ['응', '야한 속옷 얘기'] }),
    mine('너 섹시하다'),
  );
  const { status, failure } = await bring(user, file, minor);
  expect([status, failure?.message]).toEqual(['failed', expect.stringMatching(/^3번째 줄: ‘.+’/)]);
  expect([(await user.api.chat.list()).items, await leftOver()]).toEqual([[], []]);

  const { id: chatId, ...second } = await bring(user, file, { ...minor, skipRefused: true });
  expect(second).toMatchObject({ status: 'done', imported: 2, skipped: 2 });
  expect((await user.api.chat.export({ chatId, format: 'json' })).content).not.toMatch(/속옷|섹시/);
});

test('one that fails at its last step, is cancelled, or loses its job leaves nothing', async () => {
  const user = await world.site.signUp();
  const id = await createCharacter(user);
  const { workers, queue } = world.site.services;
  const { run } = workers;
  const meanwhile = (act: () => Promise<unknown>) =>
    vi.spyOn(workers, 'run').mockImplementationOnce((...task) => act().then(() => run(...task)));

  meanwhile(async () => user.api.chat.cancelImport({ importId: (await user.api.chat.imports())[0]!.id }));
  expect((await bring(user, sample)).status).toBe('cancelled');
  meanwhile(() => user.api.characters.setActive({ id, isActive: false }));
  expect((await bring(user, sample, { characterId: id })).failure?.code).toBe('chat.inactive');
  vi.mocked(workers.run).mockRestore();

  const lost = vi.spyOn(queue, 'enqueue').mockResolvedValueOnce();
  expect((await bring(user, sample)).status).toBe('running');
  lost.mockRestore();
  expect((await failureOf(bring(user, sample))).code).toBe('chat.importRunning');
  world.site.advance(2 * hour);
  await world.site.runSchedules();
  expect((await user.api.chat.imports())[0]?.failure?.code).toBe('chat.importInterrupted');
  expect([(await user.api.chat.list()).items, await leftOver()]).toEqual([[], []]);
  world.site.advance(2 * day);
  await world.site.runSchedules();
  expect(await user.api.chat.imports()).toEqual([]);
});
