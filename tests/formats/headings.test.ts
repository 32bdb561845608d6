import { describe, expect, test } from 'vitest';
import {
  nameEpisodes,
  outlineEpisodes,
  readManuscript,
  splitEpisodes,
} from '#server/formats/manuscripts/index.ts';
import { refusal, textsOf } from './support.ts';

const titlesOf = async (...lines: string[]) => (await textsOf(lines.join('\n'))).map(([title]) => title);
const headings = [
  ...[
    '프롤로그',
    '제1화',
    '제 1 화',
    '1화',
    '2화. 혈식',
    '[3화] 제목',
    '작품명 4화',
    '제1장',
    '외전 1',
    '에필로그',
  ],
  ...[
    '第一章',
    '第1話',
    'Chapter 1',
    'Episode 1',
    '第１２話 再会',
    '第一百零三章 归来',
    'CHAPTER XIV',
    'Chapter Twenty-One: Home',
  ],
  ...[
    '< 5화 >',
    '=== 6화 ===',
    '007화 첫눈',
    '8화 - 그가 돌아왔다.',
    '외전 2화. 봄',
    '제9화 누구세요?',
    '나 혼자 산다 10화 (완)',
    'EP.11',
  ],
];

test.each(headings)('%s is a heading', async (heading) => {
  expect(await textsOf(`머리말\n${heading}\n본문이다.`)).toEqual([
    ['머리말', '머리말'],
    [heading, '본문이다.'],
  ]);
});

test('every form in one file', async () => {
  const forms = headings.slice(0, 14);
  expect(await titlesOf(...forms.flatMap((heading) => [heading, '본문이다.']))).toEqual(forms);
});

test.each([
  ...[
    '3화보다 길다',
    '2화는 내일 올린다',
    '2화 만에 끝났다.',
    '1화 끝',
    '1화 (완)',
    '“2화”',
    '프롤로그 같은 하루였다.',
    '에필로그는 없다',
  ],
  ...[
    '3장 남았다',
    '2회 연속 우승',
    '[2화]에서 본 그 사람',
    '드디어 2화',
    '그가 본 것은 9화',
    'Chapter 7 was the longest.',
    '第一章的内容很长。',
  ],
  ...['서장 김철수', '제사장', '#1. 교실', 'Part of me left.', `2화 ${'아주 '.repeat(40)}`.trim()],
])('%s is a sentence', async (sentence) => {
  expect(await textsOf(`1화\n가.\n${sentence}\n나.\n2화\n다.`)).toEqual([
    ['1화', `가.\n${sentence}\n나.`],
    ['2화', '다.'],
  ]);
});

test('a title that reads like a sentence counts when it continues the numbering', async () => {
  const titles = ['1화 나는 죽었다.', '2화 그리고 살아났다.', '3화 왜?'];
  expect(await titlesOf(...titles.flatMap((title) => [title, '본문이다.']))).toEqual(titles);
});

describe('a table of contents makes no episodes', () => {
  const body = ['프롤로그', '가.', '1화 만남', '나.', '2화 이별', '다.'];
  const episodes = [
    ['프롤로그', '가.'],
    ['1화 만남', '나.'],
    ['2화 이별', '다.'],
  ];

  test.each([
    [['목차', '프롤로그', '1화 만남', '2화 이별']],
    [['프롤로그', '', '1화 만남', '', '2화 이별']],
    [['[차 례]', '1화', '2화', '3화 아직 안 씀']],
    [['프롤로그 ..... 1', '1화 만남\t3', '2화 이별 ······ 9']],
    [['Contents', '1. 프롤로그', '2. 1화 만남', '3. 2화 이별']],
  ])('%j', async (contents) => {
    const file = [...contents, ...body].join('\n');
    expect(await textsOf(file)).toEqual(episodes);
    expect((await readManuscript(Buffer.from(file))).leftOut.contents).toEqual(contents.filter(Boolean));
  });

  test('between a title and a foreword, or at the end', async () => {
    expect(
      await textsOf(['작품', '1화 만남', '2화 이별', '읽어 주셔서 고맙습니다.', ...body].join('\n')),
    ).toEqual([['작품', '작품\n읽어 주셔서 고맙습니다.'], ...episodes]);
    expect(await textsOf([...body, '목차', '프롤로그', '1화 만남', '2화 이별'].join('\n'))).toEqual(episodes);
  });
});

test("a part's heading opens its first episode, and numbering may start again", async () => {
  expect(await textsOf('제1부\n제1화\n가.\n제2화\n나.\n제2부\n제1화\n다.')).toEqual([
    ['제1화', '제1부\n가.'],
    ['제2화', '나.'],
    ['제1화', '제2부\n다.'],
  ]);
});

test('an episode may be empty, and a heading may have a second line', async () => {
  expect(await textsOf('1화\n프롤로그\n가.\n2화\n3화\n나.\n4화')).toEqual([
    ['1화', '프롤로그\n가.'],
    ['2화', ''],
    ['3화', '나.'],
    ['4화', ''],
  ]);
});

test('no heading means one episode, named by its first line or by a file named like a heading', async () => {
  expect(await textsOf('봄\n가.', '원고.txt')).toEqual([['봄', '봄\n가.']]);
  expect(await textsOf('봄\n가.', '12화 재회.txt'.normalize('NFD'))).toEqual([['12화 재회', '봄\n가.']]);
});

test('the author can change the split without losing a line', async () => {
  const { paragraphs } = await readManuscript(Buffer.from('1화\n가.\n2화\n나.\n새 아침\n다.\n라.'));
  const starts = [
    { index: 6, title: ' 끝 ' },
    { index: 4, headingIndex: 4 },
    { index: 6, title: '마지막' },
  ];
  expect(splitEpisodes(paragraphs, starts).map(({ title, document }) => [title, document.length])).toEqual([
    ['1화', 4],
    ['새 아침', 1],
    ['마지막', 1],
  ]);
  for (const index of [-1, 1.5, 7])
    expect(await refusal(() => splitEpisodes(paragraphs, [{ index }]))).toBe('files.startOutOfRange');
});

test('a long episode can be previewed and divided, but not stored', async () => {
  const { paragraphs, starts } = await readManuscript(Buffer.from(`1화\n${'가'.repeat(100_000)}\n나`));
  expect(outlineEpisodes(paragraphs, starts)).toMatchObject([{ withSpaces: 100_002, tooLong: true }]);
  expect(await refusal(() => splitEpisodes(paragraphs, starts))).toBe('files.episodeTooLong');
  expect(splitEpisodes(paragraphs, [...starts, { index: 2 }])).toHaveLength(2);
});

test('2,000 episodes are the limit', async () => {
  const serial = (length: number) =>
    Array.from({ length }, (_, index) => `제${index + 1}화\n본문이다.`).join('\n');
  expect(await textsOf(serial(2000))).toHaveLength(2000);
  expect(await refusal(() => readManuscript(Buffer.from(serial(2001))))).toBe('files.tooManyEpisodes');
});

test.each([
  ['프롤로그/1화. 수탉/[2화] 점순/제 3 화/에필로그: 봄', '프롤로그|/1|수탉/2|점순/3|/에필로그|봄'],
  ['프롤로그/수탉/점순/외전 (1) 겨울/감자', '프롤로그|/1|수탉/2|점순/외전 1|겨울/3|감자'],
  ['들어가며/1화 수탉/작가의 말/2화 점순/감자', '들어가며|/1|수탉/작가의 말|/2|점순/3|감자'],
  ['101화 수탉/점순/102.5화 감자/0화', '101|수탉/점순|/102.5|감자/0|'],
  ['001. 수탉/#002. 점순/< 3. 감자 >/四', '1|수탉/2|점순/3|감자/4|'],
  [
    '1984/3화보다 긴 밤/3 더하기 1/서장 김철수/제1차 교섭',
    '1|1984/2|3화보다 긴 밤/3|3 더하기 1/4|서장 김철수/5|제1차 교섭',
  ],
  ['제1부 제1화 수탉/2부 1화 점순/제3부 끝', '제1부 제1화|수탉/2부 1화|점순/2|제3부 끝'],
  [
    '第１話　雨だ！/第二章 归来/Episode 3: Rain/Chapter Ⅻ: Snow',
    '1|雨だ！/第二章|归来/3|Rain/Chapter XII|Snow',
  ],
  ['동백꽃 7화/동백꽃 8화 점순/드디어 3화', '7|동백꽃/8|동백꽃 점순/9|드디어 3화'],
  ['가/나/다/라/마/1화 새 계절', '1|가/2|나/3|다/4|라/5|마/1|새 계절'],
])('each episode has one number: %s', (titles, names) => {
  const named = nameEpisodes(titles.split('/'));
  expect(named.map(({ label, subtitle }) => `${label}|${subtitle}`).join('/')).toBe(names);
});
