import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { episodeDocument } from '#domain/novels/document-schema.ts';
import { documentFromText, documentText } from '#domain/novels/document.ts';
import {
  readManuscript,
  splitEpisodes,
  writeDocx,
  writeEpub,
  writeTxt,
} from '#server/formats/manuscripts/index.ts';
import { titleRule } from '#server/formats/manuscripts/own-format.ts';
import { book, drawn, loadImage, lost } from './book.ts';
import { textsOf } from './support.ts';

const writers = { txt: writeTxt, docx: writeDocx, epub: writeEpub };
const expectedTexts = ({ episodes }: typeof book) =>
  episodes.map(({ title, document }) => [title, documentText(document)]);
const unpack = (file: Buffer) =>
  Object.entries(unzipSync(file)).map(([name, bytes]) => [name, Buffer.from(bytes)] as const);

describe.each(Object.entries(writers))('%s', (_name, write) => {
  test('comes back with the same titles and text', async () => {
    expect(await textsOf(await write(book, loadImage))).toEqual(expectedTexts(book));
  });

  test('whatever they are', async () => {
    const pieces = [
      '1화',
      '제2장',
      '목차',
      '프롤로그',
      '# ',
      '**',
      '가',
      '😀',
      '<b>',
      '&amp;',
      ' ',
      '\u3000',
      '\t',
      '\n',
      '\n',
      '---',
      titleRule,
    ];
    const text = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((parts) => parts.join(''));
    const title = text.map((value) => value.replaceAll(titleRule, '').replace(/\s+/g, ' ').trim() || '제목');
    const episodes = fc.array(fc.record({ title, document: text.map(documentFromText) }), {
      minLength: 1,
      maxLength: 4,
    });
    const property = fc.asyncProperty(episodes, async (episodes) => {
      const random = { ...book, cover: null, episodes };
      expect(await textsOf(await write(random, loadImage))).toEqual(expectedTexts(random));
    });
    await fc.assert(property, { seed: 7, numRuns: 150 });
  });
});

describe.each([
  ['docx', writeDocx],
  ['epub', writeEpub],
])('%s', (name, write) => {
  const earlier = () => readFileSync(new URL(`manuscripts/first-release.${name}`, import.meta.url));

  test.each([
    ['today', () => write(book, loadImage)],
    ['in the first release', earlier],
  ])('keeps marks, quotes, alignment, breaks and pictures, as written %s', async (_when, fileOf) => {
    const shape = ({ episodes }: Pick<typeof book, 'episodes'>) =>
      episodes.map(({ title, document }) => [
        title,
        episodeDocument
          .parse(document)
          .filter((block) => block.type !== 'image' || block.hash !== lost)
          .map((block) => ({
            ...block,
            id: '',
            ...(block.type === 'image' && { aiGenerated: !!block.aiGenerated }),
          })),
      ]);
    const { paragraphs, starts, pictures } = await readManuscript(await fileOf());
    expect(pictures).toHaveLength(1);
    const episodes = splitEpisodes(paragraphs, starts, [{ hash: drawn, width: 600, height: 400 }]);
    expect(shape({ episodes })).toEqual(shape(book));
  });

  test('holds each picture once as a JPEG, labels an AI one and notes a lost one', async () => {
    const files = unpack(await write(book, loadImage));
    const pictures = files.filter(([name]) => name.endsWith('.jpg'));
    expect(
      await Promise.all(pictures.map(async ([, bytes]) => (await sharp(bytes).metadata()).format)),
    ).toEqual(['jpeg', 'jpeg']);
    const everything = Buffer.concat(files.map(([, bytes]) => bytes)).toString();
    expect(everything).toContain('AI로 만든 그림');
    expect(everything).toContain('그림을 불러오지 못했어요');
    expect(everything).not.toContain('<script>');
  });
});

test('an EPUB begins with its uncompressed media type', async () => {
  expect((await writeEpub(book, loadImage)).toString('latin1', 30, 58)).toBe('mimetypeapplication/epub+zip');
});
