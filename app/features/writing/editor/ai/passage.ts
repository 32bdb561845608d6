import { Editor, Point, Range, Transforms, type RangeRef } from 'slate';
import { HistoryEditor } from 'slate-history';
import { ReactEditor } from 'slate-react';
import { aiLimits, paragraphsOf, proseBlocks } from '#domain/novels/ai-writing.ts';
import type { Block, Leaf } from '#domain/novels/document.ts';
import { hasBody } from '#domain/novels/draft.ts';
import { partnerLimits, type PartnerTask } from '#domain/writing/partner.ts';
import { blocksOf } from '../text/create-editor.ts';
import { findAll } from '../text/find.ts';
import { carryMarks, runsIn } from './marks.ts';

/** One step to undo, which the next keystroke does not join. */
function inOneStep(editor: Editor, change: () => RangeRef[]): RangeRef[] {
  let changed: RangeRef[] = [];
  HistoryEditor.withNewBatch(editor, () =>
    Editor.withoutNormalizing(editor, () => void (changed = change())),
  );
  HistoryEditor.setSplittingOnce(editor, true);
  return changed;
}

/** It follows the text, and what is typed at either edge stays outside it. */
export function track(editor: Editor, range: Range): RangeRef {
  return Editor.rangeRef(editor, range, { affinity: 'inward' });
}

/** The part of the range in each paragraph. Pictures and blank lines are left out, and so left alone. */
export function piecesOf(editor: Editor, range: Range): Range[] {
  const [start, end] = Range.edges(range);
  const [first = 0] = start.path;
  return blocksOf(editor)
    .slice(first, (end.path[0] ?? 0) + 1)
    .flatMap((_block, index) => Range.intersection(range, Editor.range(editor, [first + index])) ?? [])
    .filter((piece) => Editor.string(editor, piece).trim() !== '');
}

export function passageOf(editor: Editor, range: Range): string {
  return piecesOf(editor, range)
    .map((piece) => Editor.string(editor, piece))
    .join('\n')
    .trim();
}

/** The selection, or else the paragraph at the cursor. */
export function targetOf(editor: Editor): Range | null {
  const { selection } = editor;
  return selection && Range.isCollapsed(selection)
    ? Editor.range(editor, selection.anchor.path.slice(0, 1))
    : selection;
}

/** Where a continuation begins: the selection's end, or else the text's. */
export function cursorOf(editor: Editor): Range {
  const point = editor.selection ? Range.end(editor.selection) : editor.end([]);
  return { anchor: point, focus: point };
}

/** What a task works on, and the text that it reads on either side. */
export function placeOf(
  editor: Editor,
  task: PartnerTask,
  range: Range,
): Record<'passage' | 'before' | 'after', string> {
  const [start, end] = Range.edges(range);
  const before = Array.from(passageOf(editor, { anchor: editor.start([]), focus: start }));
  const after = Array.from(passageOf(editor, { anchor: end, focus: editor.end([]) }));
  return {
    passage: passageOf(editor, range),
    before: before.slice(-partnerLimits.before[task]).join(''),
    after: after.slice(0, aiLimits.surroundings).join(''),
  };
}

/** Where the passage stands, if it does so in exactly one place. */
export function locate(editor: Editor, passage: string): Range | undefined {
  const lines = passage.split('\n');
  const ends = findAll(blocksOf(editor), lines.at(-1) ?? '');
  const [start, another] = findAll(blocksOf(editor), lines[0] ?? '');
  if (!start || another) return undefined;
  return ends
    .map(({ focus }) => ({ anchor: start.anchor, focus }))
    .find((range) => Range.isForward(range) && passageOf(editor, range) === passage);
}

/** Each line after the first becomes a paragraph. It is formatted like the `runs` that it replaces, if any. */
function writeLines(editor: Editor, at: Point, lines: string[], runs?: Leaf[]): RangeRef[] {
  let anchor = at;
  return lines.map((text, index) => {
    Transforms.insertText(editor, text, { at: anchor });
    const range = { anchor, focus: { ...anchor, offset: anchor.offset + text.length } };
    if (index < lines.length - 1) {
      Transforms.splitNodes(editor, { at: range.focus, always: true });
      anchor = editor.start([(anchor.path[0] ?? 0) + 1]);
    }
    const tracked = track(editor, range);
    if (runs) carryMarks(editor, range, runs);
    return tracked;
  });
}

/** The spaces around the old text stay. */
function replacePiece(editor: Editor, piece: Range, lines: string[]): RangeRef[] {
  const old = Editor.string(editor, piece);
  const [lead, trail] = [old.slice(0, old.length - old.trimStart().length), old.slice(old.trimEnd().length)];
  const runs = runsIn(editor, piece);
  Transforms.delete(editor, { at: piece });
  return writeLines(editor, Range.start(piece), `${lead}${lines.join('\n')}${trail}`.split('\n'), runs);
}

function removePiece(editor: Editor, piece: Range): void {
  const block = piece.anchor.path.slice(0, 1);
  if (Range.equals(piece, Editor.range(editor, block))) Transforms.removeNodes(editor, { at: block });
  else Transforms.delete(editor, { at: piece });
}

/** Paragraph for paragraph, so that each keeps its id and its readers' comments. Returns where the new text is. */
export function replacePassage(editor: Editor, range: Range, text: string): RangeRef[] {
  const pieces = piecesOf(editor, range);
  const lines = paragraphsOf(text);
  return inOneStep(editor, () =>
    // From the last, so that the earlier ranges stay true.
    [...pieces.entries()].reverse().flatMap(([index, piece]) => {
      const own = lines.slice(index, index === pieces.length - 1 ? undefined : index + 1);
      if (own.length > 0) return replacePiece(editor, piece, own);
      removePiece(editor, piece);
      return [];
    }),
  );
}

const endsSentence = /[.!?…。！？"”’'」』\])]\s*$/;

/** Japanese and Chinese put no space between words. */
function gap(left: string, right: string): string {
  const isTight = /^$|[\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\uff00-\uffef]$/u;
  return isTight.test(left.slice(-1)) || /^$|^[\s,.!?…”’]/.test(right) ? '' : ' ';
}

/** Removes nothing. After a finished paragraph it begins a new one, and elsewhere it runs on in the line. */
export function insertProse(editor: Editor, point: Point, text: string): RangeRef[] {
  const [index = 0] = point.path;
  const left = Editor.string(editor, { anchor: editor.start([index]), focus: point });
  const right = Editor.string(editor, { anchor: point, focus: editor.end([index]) });
  if (blocksOf(editor)[index]?.type === 'image' || (right.trim() === '' && endsSentence.test(left)))
    return addProse(editor, text, index);
  const lines = `${gap(left, text)}${text}${gap(text, right)}`.split('\n');
  return inOneStep(editor, () => writeLines(editor, point, lines));
}

export function endOf(places: RangeRef[]): Point | undefined {
  return places
    .flatMap(({ current }) => (current ? Range.end(current) : []))
    .sort(Point.compare)
    .at(-1);
}

/** Puts the cursor after new text and shows it, so that the author or the next continuation goes on from there. */
export function goToEndOf(editor: Editor, places: RangeRef[]): void {
  const end = endOf(places);
  if (!end) return;
  Transforms.select(editor, end);
  const block = blocksOf(editor)[end.path[0] ?? 0];
  requestAnimationFrame(() => {
    try {
      if (block) ReactEditor.toDOMNode(editor, block).scrollIntoView({ block: 'nearest' });
    } catch {
      // The paragraph has changed since, or the editor has closed.
    }
  });
}

export function addProse(editor: Editor, text: string, after?: number): RangeRef[] {
  return addBlocks(editor, proseBlocks(text), after);
}

/** Adds blocks after one, by default the last. In an empty episode they take the blank lines' place. */
export function addBlocks(editor: Editor, blocks: Block[], after = editor.children.length - 1): RangeRef[] {
  const blanks = hasBody(blocksOf(editor)) ? 0 : editor.children.length;
  const first = blanks > 0 ? blanks : after + 1;
  return inOneStep(editor, () => {
    Transforms.insertNodes(editor, blocks, { at: [first] });
    const added = track(editor, Editor.range(editor, [first], [first + blocks.length - 1]));
    for (let count = 0; count < blanks; count++) Transforms.removeNodes(editor, { at: [0] });
    return [added];
  });
}
