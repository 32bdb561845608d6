import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { blockText } from '#domain/novels/document.ts';
import { readManuscript, splitEpisodes } from '#server/formats/manuscripts/index.ts';
import { declareSize, docx, episodesOf, png, refusal, textsOf, zip } from './support.ts';

const blocksOf = async (file: string | Buffer) =>
  (await episodesOf(file)).flatMap(({ document }) => document.map(({ id: _id, ...block }) => block));

describe('plain text', () => {
  const text = '제1화 똠방각하\n비가 왔다. ㅋㅋ\n“누구*세요*?” <상태창> 東光\n제2화\n끝났다.\n';
  const expected = [
    ['제1화 똠방각하', '비가 왔다. ㅋㅋ\n“누구*세요*?” <상태창> 東光'],
    ['제2화', '끝났다.'],
  ];

  test.each(
    Object.entries({
      'UTF-8': text,
      'a BOM': `\uFEFF${text}`,
      'UTF-16LE': iconv.encode(text, 'utf-16le', { addBOM: true }),
      'UTF-16BE': iconv.encode(text, 'utf-16be', { addBOM: true }),
      'UTF-16LE, unmarked': iconv.encode(text, 'utf-16le'),
      'UTF-16BE, unmarked': iconv.encode(text, 'utf-16be'),
      CP949: iconv.encode(text, 'cp949'),
      NFD: text.normalize('NFD'),
      'no-break spaces': text.replaceAll(' ', '\u00A0'),
      'a stray zero byte': text.replace('비', '비\0'),
      CRLF: text.replaceAll('\n', '\r\n'),
      CR: text.replaceAll('\n', '\r'),
      'blank lines': text.replaceAll('\n', '\n\u200B\n'),
      indents: text.replace(/^(.+)$/gm, '\u3000\u3000$1 '),
      'joined files with padding': `${text.replace('제2화', '\uFEFF제2화')}\x1a\0\0`,
    }),
  )('%s', async (_name, file) => {
    expect(await textsOf(file)).toEqual(expected);
  });

  test.each([
    ['gbk', '那天晚上下着大雨，他一个人走在回家的路上，心里想着远方的朋友。'],
    ['big5', '那天晚上下著大雨，他一個人走在回家的路上。'],
    ['shift_jis', 'その夜は雨が降っていた。'],
    ['windows-1252', 'I don’t know.'],
    ['utf-8', `${'a'.repeat(90_000)}\n한글`],
  ])('%s', async (encoding, story) => {
    expect((await textsOf(iconv.encode(story, encoding)))[0]![1]).toBe(story);
  });

  test("CP949's extra syllables", async () => {
    expect(await textsOf(Buffer.from('8c63b9e6b0a2c7cf', 'hex'))).toEqual([['똠방각하', '똠방각하']]);
  });

  test('an unusually long gap is a scene break', async () => {
    expect(await textsOf('1화\n\n\n\n가\n\n나\n\n다\n\n\n\n라\n\n\n\n')).toEqual([
      ['1화', '가\n나\n다\n\n라'],
    ]);
  });
});

describe('Markdown', () => {
  test('headings, scenes and the title of the work', async () => {
    const file =
      '# 달의 서고\n\n## 목차\n- [1화](#1)\n- [재회](#2)\n\n## 1화 ##\n\n가.\n\n### 밤\n\n나.\n---\n\n재회\n----\n\n다.';
    expect(await textsOf(file)).toEqual([
      ['1화', '가.\n밤\n나.\n---'],
      ['재회', '다.'],
    ]);
    expect(await readManuscript(Buffer.from(file))).toMatchObject({ kind: 'markdown', title: '달의 서고' });
    expect(await readManuscript(Buffer.from('---\ntitle: "봄"\n---\n# 만남\n가.'))).toMatchObject({
      title: '봄',
      starts: [{ title: '만남' }],
    });
  });

  test("marks are read, and the story's own symbols stay", async () => {
    const symbols = '안녕~ 잘 가~ <System> [화염구](3단계) 2 * 3';
    expect(
      await blocksOf(
        `# 1화\n**“말”**이라고 *했다* <u>밑줄</u>\n> 인용 &amp; \\*\n* * *\n${symbols}\n![](a.png)`,
      ),
    ).toEqual([
      {
        type: 'paragraph',
        children: [
          { text: '“말”', bold: true },
          { text: '이라고 ' },
          { text: '했다', italic: true },
          { text: ' ' },
          { text: '밑줄', underline: true },
        ],
      },
      { type: 'quote', children: [{ text: '인용 & *' }] },
      { type: 'paragraph', children: [{ text: '* * *' }] },
      { type: 'paragraph', children: [{ text: symbols }] },
    ]);
  });
});

describe('DOCX', () => {
  const run = (text: string, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
  const paragraph = (content: string, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${content}</w:p>`;
  const style = (id: string, name: string) =>
    `<w:style w:styleId="${id}"><w:name w:val="${name}"/></w:style>`;

  test('split runs, tracked changes, fields and translated style ids', async () => {
    const body = [
      paragraph(run('만남 3'), '<w:pStyle w:val="10"/>'),
      paragraph(run('만') + run('남'), '<w:pStyle w:val="1"/>'),
      paragraph(
        `${run('비가')}<w:del><w:r><w:tab/><w:delText>안</w:delText></w:r></w:del><w:ins>${run(' 왔')}</w:ins>`,
        '<w:rPr><w:del/></w:rPr>',
      ),
      paragraph(
        `<w:moveFrom>${run('옮김')}</w:moveFrom>${run('숨김', '<w:vanish/>')}<w:r><w:instrText>PAGE</w:instrText></w:r>${run('다 &amp;')}`,
        '<w:tabs><w:tab/></w:tabs>',
      ),
      paragraph(`${run('제')}${run('2화')}<w:r><w:br/><w:t>끝.</w:t><w:footnoteReference/></w:r>`),
    ];
    const file = docx(body.join(''), style('1', 'heading 1') + style('10', 'toc 1'));
    expect(await textsOf(file, 'wrong.txt')).toEqual([
      ['만남', '비가 왔다 &'],
      ['제2화', '끝.'],
    ]);
    expect((await readManuscript(file)).leftOut).toEqual({
      contents: ['만남 3'],
      pictures: 0,
      lostPictures: [],
      notes: 1,
    });
  });

  test('marks and alignment', async () => {
    const runs =
      run('가', '<w:b/><w:i w:val="0"/>') +
      run('나', '<w:u w:val="none"/><w:rPrChange><w:rPr><w:b/></w:rPr></w:rPrChange>');
    expect(await blocksOf(docx(paragraph(runs, '<w:jc w:val="center"/><w:rPr><w:i/></w:rPr>')))).toEqual([
      { type: 'paragraph', align: 'center', children: [{ text: '가', bold: true }, { text: '나' }] },
    ]);
  });
});

test('HWPX: sections in numeric order, with marks, and without headers or deletions', async () => {
  const paragraph = (text: string, shape = 0, more = '') =>
    `<hp:p><hp:run charPrIDRef="${shape}">${more}<hp:t>${text}</hp:t></hp:run></hp:p>`;
  const header = `<hp:ctrl><hp:header><hp:subList>${paragraph('머리말')}</hp:subList></hp:header></hp:ctrl>`;
  const file = zip({
    'META-INF/container.xml': '<container/>',
    'Contents/header.xml':
      '<hh:head><hh:charPr id="0"><hh:underline type="NONE"/></hh:charPr><hh:charPr id="1"><hh:bold/></hh:charPr></hh:head>',
    'Contents/section10.xml': `<hs:sec>${paragraph('2화')}${paragraph('끝', 1)}</hs:sec>`,
    'Contents/section2.xml': `<hs:sec>${paragraph('1화', 0, header)}${paragraph('가<hp:deleteBegin/>삭제<hp:deleteEnd/><hp:tab/>나<hp:lineBreak/>다')}</hs:sec>`,
  });
  expect(await textsOf(file)).toEqual([
    ['1화', '가\t나\n다'],
    ['2화', '끝'],
  ]);
  expect((await blocksOf(file)).map((block) => block.children)).toEqual([
    [{ text: '가\t나' }],
    [{ text: '다' }],
    [{ text: '끝', bold: true }],
  ]);
});

describe('pictures', () => {
  async function layoutOf(file: Buffer) {
    const { paragraphs, starts, pictures, leftOut } = await readManuscript(file);
    const stored = pictures.map(({ name }) => ({ hash: name, width: 1, height: 1 }));
    const episodes = splitEpisodes(paragraphs, starts, stored).map(({ title, document }) => [
      title,
      ...document.map((block) =>
        block.type === 'image' ? `[${block.hash} ${block.alt}]` : blockText(block),
      ),
    ]);
    return { episodes, lost: leftOut.lostPictures };
  }

  test('in a DOCX stay in place, and those that cannot come are named', async () => {
    const text = (words: string) => `<w:r><w:t>${words}</w:t></w:r>`;
    const picture = (id: string) =>
      `<w:r><w:drawing><wp:docPr descr="달"/><a:blip r:embed="${id}"/></w:drawing></w:r>`;
    const body = [
      picture('a'),
      text('1화'),
      text('비가 ') + picture('a') + text('왔다.'),
      picture('b'),
      picture('c'),
      picture('d'),
      text('2화'),
      picture('a') + text('끝.'),
    ];
    const targets = {
      a: 'media/a.png',
      b: 'media/b.emf',
      c: 'https://example.com/c.png',
      d: '/word/media/d.png',
    };
    const file = zip({
      'word/document.xml': `<w:document>${body.map((runs) => `<w:p>${runs}</w:p>`).join('')}</w:document>`,
      'word/_rels/document.xml.rels': Object.entries(targets)
        .map(([id, target]) => `<Relationship Id="${id}" Target="${target}"/>`)
        .join(''),
      'word/media/a.png': png(),
      'word/media/b.emf': 'a drawing',
      'word/media/d.png': Buffer.alloc(11 * 2 ** 20),
    });
    expect(await layoutOf(file)).toEqual({
      episodes: [
        ['1화', '[a.png 달]', '비가 왔다.', '[a.png 달]'],
        ['2화', '[a.png 달]', '끝.'],
      ],
      lost: [
        { name: 'b.emf', reason: 'unreadable' },
        { name: 'c.png', reason: 'missing' },
        { name: 'd.png', reason: 'tooLarge' },
      ],
    });
  });

  test('in an EPUB belong to their page’s episode', async () => {
    const item = (id: string) =>
      `<item id="${id}" href="text/${id}.xhtml" media-type="application/xhtml+xml"/><itemref idref="${id}"/>`;
    const file = zip({
      'META-INF/container.xml': '<rootfile full-path="book.opf"/>',
      'book.opf': item('a') + item('b'),
      'text/a.xhtml':
        '<h1>1화</h1><div>가.<br/><img src="../%EB%8B%AC.png" alt="달"/><br/>나.</div><figure><figcaption>그날 밤</figcaption></figure>',
      'text/b.xhtml': '<svg><title>표제</title><image xlink:href="../달.png"/></svg><h1>2화</h1><p>다.</p>',
      '달.png': png(),
    });
    expect((await layoutOf(file)).episodes).toEqual([
      ['1화', '가.', '[달.png 달]', '나.', '그날 밤'],
      ['2화', '[달.png ]', '다.'],
    ]);
  });

  test('in an HWPX may be bitmaps', async () => {
    const header = '424d3a000000000000003600000028000000010000000100000001001800' + '00'.repeat(24);
    const picture = (id: string) => `<hp:pic><hc:img binaryItemIDRef="${id}"/></hp:pic>`;
    const { pictures, leftOut } = await readManuscript(
      zip({
        'Contents/content.hpf':
          '<opf:item id="a" href="BinData/a.bmp"/><opf:item id="b" href="BinData/b.bmp"/>',
        'Contents/section0.xml': `<hp:p><hp:run><hp:t>가.</hp:t>${picture('a')}${picture('b')}</hp:run></hp:p>`,
        'BinData/a.bmp': Buffer.from(`${header}10203000`, 'hex'),
        'BinData/b.bmp': Buffer.from(header, 'hex'),
      }),
    );
    expect([...(await sharp(pictures[0]!.content).raw().toBuffer())]).toEqual([0x30, 0x20, 0x10]);
    expect(leftOut.lostPictures).toEqual([{ name: 'b.bmp', reason: 'unreadable' }]);
  });

  test('come with the text and marks of a binary HWP, which is read as HWPX', async () => {
    const file = readFileSync(new URL('manuscripts/rooster.hwp', import.meta.url));
    expect((await layoutOf(file)).episodes).toEqual([
      ['제1화 수탉', '오늘도 또 우리 수탉이 막 쫓기었다.', '[image1.png ]'],
      ['제2화 감자', '느 집엔 이거 없지?'],
    ]);
    expect((await blocksOf(file)).at(-1)?.children).toEqual([
      { text: '느 집엔', bold: true },
      { text: ' 이거 없지?' },
    ]);
    expect(await refusal(() => readManuscript(file.subarray(0, 3000)))).toMatch(/binaryHwp|binaryOffice/);
  });
});

const compound = (content: Buffer) => Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), content]);

test.each([
  ['empty', Buffer.alloc(0)],
  ['noText', Buffer.from(' \r\n\u3000')],
  ['noText', docx('<w:p/>')],
  ['tooLarge', Buffer.alloc(20 * 2 ** 20 + 1, 'a')],
  ['unpackedTooLarge', declareSize(docx(''), 101 * 2 ** 20)],
  ['archiveDamaged', declareSize(docx(' '.repeat(2 ** 20)), 10)],
  ['archiveDamaged', docx('').subarray(0, 100)],
  ['tooManyParagraphs', Buffer.from('a\n'.repeat(500_001))],
  ['tooComplex', docx('<a/>'.repeat(10_000_000))],
  ['paragraphTooLong', Buffer.from('a'.repeat(100_001))],
  [
    'tooComplex',
    docx(
      `<w:p>${'<w:r><w:t>a</w:t></w:r><w:r><w:rPr><w:b/></w:rPr><w:t>a</w:t></w:r>'.repeat(25_001)}</w:p>`,
    ),
  ],
  ['tooComplex', docx('<w:p>'.repeat(1000))],
  ['tooComplex', Buffer.from(`# a\n${'*a '.repeat(50_000)}`)],
  ['binaryHwp', compound(Buffer.from('HWP Document File'))],
  ['binaryOffice', compound(Buffer.alloc(100))],
  ['encrypted', compound(Buffer.from('EncryptedPackage', 'utf16le'))],
  ['encrypted', zip({ 'Contents/section0.xml': '?', 'META-INF/manifest.xml': '<odf:encryption-data/>' })],
  ['otherFormat', Buffer.from('%PDF-1.7')],
  ['otherFormat', Buffer.from('{\\rtf1 a}')],
  ['notAManuscript', png()],
  ['notAManuscript', zip({ 'xl/workbook.xml': '' })],
  ['unknownEncoding', Buffer.from('7f454c4602010100000000000000000003003e0001', 'hex')],
])('refuses with %s (%#)', async (code, file) => {
  expect(await refusal(() => readManuscript(file))).toBe(`files.${code}`);
});
