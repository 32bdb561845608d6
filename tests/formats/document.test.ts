import { expect, test } from 'vitest';
import { countCharacters } from '#domain/novels/count.ts';
import { episodeDocument } from '#domain/novels/document-schema.ts';
import { documentFromText, documentText } from '#domain/novels/document.ts';

const paragraph = (text: string, id?: unknown) => ({ type: 'paragraph', id, children: [{ text }] });
const image = { type: 'image', id: 'i', hash: 'a'.repeat(64), alt: '밤', width: 4, height: 3 };

test('counts code points after NFC, with and without spaces', () => {
  expect(countCharacters('한글\u3000😀\nㅋㅋ'.normalize('NFD'))).toEqual({ withSpaces: 7, withoutSpaces: 5 });
});

test('text becomes a paragraph for each line, and comes back', () => {
  const document = documentFromText('하나\r\n\r\n둘');
  expect(new Set(document.map((block) => block.id)).size).toBe(3);
  expect(documentText(document)).toBe('하나\n\n둘');
  expect(episodeDocument.parse(document)).toEqual(document);
});

test('drops unknown keys and unset marks, and cleans the text', () => {
  const children = [
    { text: '\u1112', bold: false, href: 'x' },
    { text: '\u1161\0\n', font: 'Papyrus' },
    { text: '' },
    { text: '늘', italic: true },
  ];
  const parsed = episodeDocument.parse([
    { type: 'quote', id: 'a', align: 'left', style: 'x', children },
    { ...image, src: 'x' },
  ]);
  expect(parsed).toStrictEqual([
    { type: 'quote', id: 'a', children: [{ text: '하\n' }, { text: '늘', italic: true }] },
    { ...image, children: [{ text: '' }] },
  ]);
  expect(documentText(parsed)).toBe('하\n늘');
});

test('repairs ids, and the first holder keeps its own', () => {
  const blocks = [
    paragraph('1', 'a'),
    paragraph('2', 'a'),
    { type: 'paragraph', children: [] },
    paragraph('4', '"><'),
    paragraph('5', 7),
  ];
  const ids = episodeDocument.parse(blocks).map((block) => block.id);
  expect(ids[0]).toBe('a');
  expect(new Set(ids).size).toBe(5);
  for (const id of ids.slice(1)) expect(id).toMatch(/^[0-9a-z]{8}$/);
});

test('an empty document gets a paragraph', () => {
  expect(episodeDocument.parse([])).toMatchObject([{ type: 'paragraph', children: [{ text: '' }] }]);
});

test('enforces the limits', () => {
  const limitOf = (blocks: unknown[]) => episodeDocument.safeParse(blocks).error?.issues[0];
  const leaves = Array.from({ length: 30_000 }, (_, index) => ({ text: '가', bold: index % 2 === 0 }));
  expect(limitOf([paragraph('😀'.repeat(100_000))])).toBeUndefined();
  expect(limitOf([paragraph('가'.repeat(100_001))])).toMatchObject({ maximum: 100_000 });
  expect(limitOf(Array(20_001).fill(paragraph('')))).toMatchObject({ maximum: 20_000 });
  expect(limitOf(Array(2).fill({ type: 'paragraph', children: leaves }))).toMatchObject({ maximum: 50_000 });
  expect(limitOf(Array(101).fill(image))).toMatchObject({ maximum: 100 });
  expect(limitOf([{ ...image, hash: '../secret' }])).toMatchObject({ path: [0, 'hash'] });
});

test('a pile of combining marks is cut short', () => {
  const pile = `가${'\u0301\0\u0323'.repeat(500_000)}나`;
  expect(documentText(episodeDocument.parse([paragraph(pile)]))).toMatch(/^가\p{M}{30}나$/u);
  expect(countCharacters(pile.replaceAll('\0', '')).withSpaces).toBe(1_000_002);
});
