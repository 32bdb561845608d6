import { Transforms, type Range } from 'slate';
import { expect, test } from 'vitest';
import {
  addProse,
  endOf,
  insertProse,
  locate,
  replacePassage,
} from '#app/features/writing/editor/ai/passage.ts';
import { blocksOf, createEpisodeEditor } from '#app/features/writing/editor/text/create-editor.ts';
import { documentFromText, documentText } from '#domain/novels/document.ts';

function open(text: string) {
  const editor = createEpisodeEditor('novel');
  editor.children = documentFromText(text);
  return {
    editor,
    text: () => documentText(blocksOf(editor)),
    ids: () => blocksOf(editor).map(({ id }) => id),
  };
}

const between = (from: number, start: number, to: number, end: number): Range => ({
  anchor: { path: [from, 0], offset: start },
  focus: { path: [to, 0], offset: end },
});

test.each([
  ['part of a paragraph, keeping its spaces', between(0, 2, 0, 6), 'X', 'aa X cc\n\ndd\nee ff'],
  ['a backward selection', between(0, 5, 0, 3), 'X', 'aa X cc\n\ndd\nee ff'],
  ['one paragraph with three', between(0, 3, 0, 5), 'X\nY\nZ', 'aa X\nY\nZ cc\n\ndd\nee ff'],
  ['paragraphs around a blank line', between(0, 3, 3, 2), 'X\nY\nZ', 'aa X\n\nY\nZ ff'],
  ['three paragraphs with one', between(0, 0, 3, 5), 'X', 'X\n'],
  ['a selection that hangs into the next paragraph', between(2, 0, 3, 0), 'X', 'aa bb cc\n\nX\nee ff'],
])('it replaces %s, and undoes that in one step', (_name, range, rewritten, expected) => {
  const { editor, text, ids } = open('aa bb cc\n\ndd\nee ff');
  const before = ids();
  replacePassage(editor, range, rewritten);
  expect(text()).toBe(expected);
  expect(ids()[0]).toBe(before[0]);
  editor.undo();
  expect([text(), ids()]).toEqual(['aa bb cc\n\ndd\nee ff', before]);
});

test.each([
  ['after a finished paragraph', '문이 열렸다.', 7, '문이 열렸다.\nX\nY!\n끝'],
  ['in an unfinished sentence', '그때 문이', 5, '그때 문이 X\nY!\n끝'],
  ['between two sentences', '왔다. 갔다.', 3, '왔다. X\nY! 갔다.\n끝'],
  ['in Japanese, with no space', 'その時、扉が', 6, 'その時、扉がX\nY!\n끝'],
])(
  'a continuation goes %s, removes nothing and leaves the cursor after it',
  async (_name, first, offset, expected) => {
    const { editor, text } = open(`${first}\n끝`);
    Transforms.select(editor, endOf(insertProse(editor, { path: [0, 0], offset }, 'X\nY'))!);
    await Promise.resolve();
    editor.insertText('!');
    expect(text()).toBe(expected);
    editor.undo();
    editor.undo();
    expect(text()).toBe(`${first}\n끝`);
  },
);

test('the cursor stays where it was, and what is typed next is a step of its own', async () => {
  const { editor, text } = open('one\ntwo');
  Transforms.select(editor, { path: [1, 0], offset: 3 });
  replacePassage(editor, between(0, 0, 0, 3), 'first\nsecond');
  await Promise.resolve();
  editor.insertText('!');
  expect(text()).toBe('first\nsecond\ntwo!');
  editor.undo();
  expect(text()).toBe('first\nsecond\ntwo');
});

test('a passage is found again only where it is unmistakable', () => {
  const { editor } = open('aa bb\n\ncc aa');
  expect(locate(editor, 'bb\ncc')).toEqual(between(0, 3, 2, 2));
  expect([locate(editor, 'aa'), locate(editor, 'BB'), locate(editor, 'zz')]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('added prose takes the place of blank lines, and of nothing else', () => {
  for (const [before, after] of [
    ['\n', 'X\nY'],
    ['mine', 'mine\nX\nY'],
  ] as const) {
    const { editor, text } = open(before);
    addProse(editor, 'X\n\nY');
    expect(text()).toBe(after);
  }
});

const bold = (text: string) => ({ text, bold: true });
const italic = (text: string) => ({ text, italic: true });

test.each([
  [
    'a bold word where it is found again',
    [bold('Mara'), { text: ' ran.' }],
    'Then Mara fled.',
    [{ text: 'Then ' }, bold('Mara'), { text: ' fled.' }],
  ],
  ['no bold when its word is gone', [bold('Mara'), { text: ' ran.' }], 'She fled.', [{ text: 'She fled.' }]],
  ['no bold from the last word either', [{ text: 'Run, ' }, bold('Mara')], 'Go now', [{ text: 'Go now' }]],
  [
    'a mark that all of it had',
    [italic('Run, '), { ...bold('Mara'), italic: true }],
    'Go now',
    [italic('Go now')],
  ],
])('the new text has %s', (_name, children, rewritten, expected) => {
  const { editor } = open('');
  editor.children = [{ type: 'paragraph', id: 'a', children }];
  const [written] = replacePassage(editor, editor.range([0]), rewritten);
  expect(blocksOf(editor)[0]!.children).toEqual(expected);
  expect(editor.string(written!.current!)).toBe(rewritten);
  editor.undo();
  expect(blocksOf(editor)[0]!.children).toEqual(children);
});

test('marks around the passage stay, when it becomes several paragraphs too', () => {
  const { editor } = open('');
  editor.children = [
    { type: 'paragraph', id: 'a', children: [bold('aa bb'), { text: ' cc ' }, italic('dd ee')] },
  ];
  replacePassage(
    editor,
    { anchor: { path: [0, 0], offset: 3 }, focus: { path: [0, 2], offset: 2 } },
    'X bb\nY',
  );
  expect(blocksOf(editor).map(({ children }) => children)).toEqual([
    [bold('aa '), { text: 'X ' }, bold('bb')],
    [{ text: 'Y' }, italic(' ee')],
  ]);
});
