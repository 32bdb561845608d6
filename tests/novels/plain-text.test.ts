import fc from 'fast-check';
import { expect, test } from 'vitest';
import { documentFromText, documentText, type EpisodeDocument } from '#domain/novels/document.ts';
import { applyPlainText } from '#domain/novels/plain-text.ts';

const document: EpisodeDocument = [
  { type: 'paragraph', id: 'bold', children: [{ text: '굵은', bold: true }, { text: ' 글' }] },
  { type: 'image', id: 'picture', hash: 'a', alt: '', width: 1, height: 1, children: [{ text: '' }] },
  { type: 'quote', id: 'verse', children: [{ text: '첫 행\n둘째 행', italic: true }] },
  { type: 'paragraph', id: 'last', align: 'center', children: [{ text: '끝' }] },
];

test('an untouched text changes nothing', () => {
  expect(applyPlainText(document, documentText(document).replaceAll('\n', '\r\n'))).toEqual(document);
});

test('an edited paragraph keeps its id, and the others their formatting and pictures', () => {
  expect(applyPlainText(document, '새 문단\n굵은 글\n첫 행\n둘째 행\n끝났다')).toEqual([
    { type: 'paragraph', id: expect.any(String), children: [{ text: '새 문단' }] },
    ...document.slice(0, 3),
    { ...document[3], children: [{ text: '끝났다' }] },
  ]);
});

test('the result is always the typed text, with the picture and no id twice', () => {
  const text = fc
    .array(fc.constantFrom('굵은 글', '첫 행', '둘째 행', '끝', '', '새 글'))
    .map((lines) => lines.join('\n'));
  const holds = fc.property(text, text, (more, typed) => {
    const result = applyPlainText([...document, ...documentFromText(more)], typed);
    expect(documentText(result)).toBe(typed);
    expect(result.filter(({ type }) => type === 'image')).toHaveLength(1);
    expect(new Set(result.map(({ id }) => id)).size).toBe(result.length);
  });
  fc.assert(holds, { seed: 6 });
});
