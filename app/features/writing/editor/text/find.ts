import { Editor, Path, Text, type Point, type Range } from 'slate';
import { HistoryEditor } from 'slate-history';
import { blockText, type EpisodeDocument, type TextBlock } from '#domain/novels/document.ts';

/** Between two runs, a start belongs to the later one and an end to the earlier. */
function pointAt({ children }: TextBlock, index: number, position: number, edge: 'start' | 'end'): Point {
  let offset = position;
  for (const [leaf, { text }] of children.entries()) {
    if (offset < text.length || (edge === 'end' && offset === text.length))
      return { path: [index, leaf], offset };
    offset -= text.length;
  }
  throw new RangeError('The position is past the end of the block');
}

/** Every place where the text occurs, in any letter case and across changes of formatting. */
export function findAll(document: EpisodeDocument, query: string): Range[] {
  if (query === '') return [];
  const pattern = new RegExp(query.normalize('NFC').replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'), 'giu');
  return document.flatMap((block, index) =>
    block.type === 'image'
      ? []
      : Array.from(blockText(block).matchAll(pattern), (match) => ({
          anchor: pointAt(block, index, match.index, 'start'),
          focus: pointAt(block, index, match.index + match[0].length, 'end'),
        })),
  );
}

/** One step to undo. The new text takes the formatting of the first letter that it replaces. */
export function replaceMatches(editor: Editor, matches: Range[], text: string): void {
  HistoryEditor.withNewBatch(editor, () =>
    Editor.withoutNormalizing(editor, () => {
      // From the last, so that the earlier ranges stay true.
      for (const { anchor, focus } of [...matches].reverse()) {
        for (const [leaf, path] of [...Editor.nodes(editor, { at: { anchor, focus }, match: Text.isText })]) {
          const offset = Path.equals(path, anchor.path) ? anchor.offset : 0;
          const end = Path.equals(path, focus.path) ? focus.offset : leaf.text.length;
          editor.apply({ type: 'remove_text', path, offset, text: leaf.text.slice(offset, end) });
        }
        if (text) editor.apply({ type: 'insert_text', ...anchor, text });
      }
    }),
  );
}
