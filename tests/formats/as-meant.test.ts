import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { textsOf, zip } from './support.ts';

const sample = (name: string) => readFileSync(new URL(`manuscripts/${name}.txt`, import.meta.url));
const titlesOf = async (...lines: string[]) => (await textsOf(lines.join('\n'))).map(([title]) => title);
const story = (name: string) =>
  `${name}에 눈이 내렸다. 그는 문 앞에서 한참을 서 있었다.\n${name}의 밤은 길었고 아무도 오지 않았다.`;
const serial = (...headings: string[]) =>
  headings.flatMap((heading, at) => [heading, story(`골목${'가나다라마바'[at]}`)]);

describe('headings that only their sequence shows', () => {
  test.each(['padded', 'hash', 'numbered', 'angle-parts', 'bare', 'formal'])(
    '%s, however it is saved',
    async (name) => {
      const text = sample(name).toString();
      for (const file of [
        text,
        `\uFEFF${text.replaceAll('\n', '\r\n')}`,
        iconv.encode(text, 'cp949'),
        iconv.encode(text, 'utf-16'),
      ])
        expect((await textsOf(file)).map(([, body]) => body)).toEqual([
          '골목에 눈이 내렸다.\n그는 문 앞에서 한참을 서 있었다.',
          '다음 날 아침이 밝았다.\n아무도 그를 기다리지 않았다.',
          '봄이 왔다.\n문이 열렸다.',
        ]);
    },
  );

  test.each([
    [['一', '二', '三']],
    [['１ 雨', '２ 朝']],
    [['I. Rain', 'II. Morning', 'III. Spring']],
    [['[1]', '[2]', '[4]']],
    [['프롤로그', '1. 만남', '2. 이별', '에필로그']],
    [['< 골목 (1) >', '< 골목 (2) >', '< 봄 (1) >', '< 여름 (1) >', '< 여름 (2) >']],
    [['51. 귀환', '52. 재회', '53. 약속']],
  ])('%j', async (headings) => expect(await titlesOf(...serial(...headings))).toEqual(headings));

  test('they start again in each part, and may have a table of contents', async () => {
    expect(await titlesOf('제1부', ...serial('1', '2'), '제2부', ...serial('1', '2'))).toEqual([
      '1',
      '2',
      '1',
      '2',
    ]);
    expect(await titlesOf('목차', '1. 만남', '2. 이별', ...serial('1. 만남', '2. 이별'))).toEqual([
      '1. 만남',
      '2. 이별',
    ]);
  });

  test.each([[['1. 사과', '2. 배', '3. 감', '그게 다였다.']], [['1. 사과', '빨갛다.', '2. 배', '달다.']]])(
    'a numbered list inside an episode is text: %j',
    async (list) => {
      const headings = ['1. 만남', '2. 이별', '3. 재회'];
      for (const at of [2, 4, 6])
        expect(await titlesOf(...serial(...headings).toSpliced(at, 0, ...list))).toEqual(headings);
      expect(await titlesOf(story('부엌'), '살 것을 적었다.', ...list, story('시장'))).toHaveLength(1);
      expect(await titlesOf('1화', ...list, '2화', story('시장'))).toEqual(['1화', '2화']);
    },
  );

  test('numbered scenes stay in their episode', async () => {
    expect(await titlesOf('1화', ...serial('1', '2', '3'), '2화', ...serial('1', '2'))).toEqual([
      '1화',
      '2화',
    ]);
  });
});

test('numbering may start again under 외전', async () => {
  expect(await textsOf(sample('side-story'))).toEqual([
    ['1화 골목', '골목에 눈이 내렸다.'],
    ['2화 아침', '아침이 밝았다.'],
    ['외전 1화', '봄이 왔다.'],
    ['외전 2화', '여름이 왔다.'],
  ]);
});

test('a label and a title in two headings are one', async () => {
  expect(await textsOf('# 1화\n# 골목\n가.\n# 2화\n# 골목\n나.\n# 외전\n## 1화\n다.')).toEqual([
    ['1화 골목', '가.'],
    ['2화 골목', '나.'],
    ['외전 1화', '다.'],
  ]);
});

test('one blank line in a file that has none is a scene break', async () => {
  expect(await textsOf(sample('scene-break'))).toEqual([
    ['제1화 골목', expect.stringContaining('발이 시렸다.\n\n같은 시각')],
  ]);
});

test('Shift_JIS is read', async () => {
  expect(await textsOf(sample('shift-jis'))).toEqual([
    ['第一話 雨', expect.stringContaining('私は駅の前で')],
    ['第二話 朝', '翌朝、机の上に手紙が置いてあった。差出人の名前はなかった。'],
  ]);
});

describe('EPUB', () => {
  function epub(navigation: Record<string, string>, item: string) {
    return zip({
      'META-INF/container.xml': '<container><rootfile full-path="OPS/book.opf"/></container>',
      'OPS/book.opf': `<package>${item}<item id="a" href="a.xhtml" media-type="application/xhtml+xml"/><item id="b" href="b.xhtml" media-type="application/xhtml+xml"/><itemref idref="a"/><itemref idref="b"/></package>`,
      'OPS/a.xhtml':
        '<body><p>눈이 <span epub:type="pagebreak">12</span>내렸다.</p><p>밤이다.</p><hr/><p>같은 시각.</p></body>',
      'OPS/b.xhtml': '<body><p class="title">아침</p><p>날이 밝았다.</p><p id="c">봄이 왔다.</p></body>',
      ...navigation,
    });
  }
  const entries = Object.entries({ 'a.xhtml': '골목', 'b.xhtml': '아침', 'b.xhtml#c': '봄' });
  const links = entries.map(([href, title]) => `<li><a href="${href}">${title}</a></li>`).join('');
  const points = entries.map(
    ([src, title]) =>
      `<navPoint><navLabel><text>${title}</text></navLabel><content src="${src}"/></navPoint>`,
  );

  test.each([
    epub(
      {
        'OPS/nav.xhtml': `<nav epub:type="toc"><ol>${links}</ol></nav><nav epub:type="page-list"><ol><li><a href="a.xhtml">1</a></li></ol></nav>`,
      },
      '<item id="n" href="nav.xhtml" properties="nav" media-type="application/xhtml+xml"/>',
    ),
    epub(
      { 'OPS/toc.ncx': `<ncx><navMap>${points.join('')}</navMap></ncx>` },
      '<item id="n" href="toc.ncx" media-type="application/x-dtbncx+xml"/>',
    ),
  ])('chapters come from the navigation, a rule is a scene break, and page numbers go: %#', async (file) => {
    expect(await textsOf(file)).toEqual([
      ['골목', '눈이 내렸다.\n밤이다.\n\n같은 시각.'],
      ['아침', '날이 밝았다.'],
      ['봄', '봄이 왔다.'],
    ]);
  });
});

test('HWPX keeps the main text of a 덧말, and 한글’s own symbols', async () => {
  const dutmal = '<hp:dutmal><hp:mainText>검</hp:mainText><hp:subText>칼</hp:subText></hp:dutmal>';
  const run = `<hp:t>\u{F02B1} \u{F0854}달\u{F0855}의 </hp:t>${dutmal}<hp:t>이다.</hp:t>`;
  const file = zip({ 'Contents/section0.xml': `<hs:sec><hp:p><hp:run>${run}</hp:run></hp:p></hs:sec>` });
  expect((await textsOf(file))[0]![1]).toBe('① 『달』의 검이다.');
});
