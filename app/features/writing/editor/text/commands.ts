import { Editor, Element, Range, Text, Transforms } from 'slate';
import { ReactEditor } from 'slate-react';
import {
  newBlockId,
  type Alignment,
  type Block,
  type Font,
  type ImageBlock,
  type TextBlock,
} from '#domain/novels/document.ts';
import { blocksOf, emptyParagraph } from './create-editor.ts';

export type Emphasis = 'bold' | 'italic' | 'underline';

const isTextBlock = (node: unknown): node is TextBlock => Element.isElement(node) && node.type !== 'image';

/** Slate follows the page's selection after a short delay, and a quick shortcut would act on the old one. */
export function catchUpSelection(editor: Editor): void {
  const selection = getSelection();
  if (
    !selection?.anchorNode ||
    ReactEditor.isComposing(editor) ||
    !ReactEditor.hasEditableTarget(editor, selection.anchorNode)
  )
    return;
  const range = ReactEditor.toSlateRange(editor, selection, { exactMatch: false, suppressThrow: true });
  if (range) Transforms.select(editor, range);
}

/** The block where the selection begins. */
export function currentBlock(editor: Editor): Block | undefined {
  return editor.selection ? blocksOf(editor)[Range.start(editor.selection).path[0] ?? 0] : undefined;
}

export function hasSelectedText(editor: Editor): boolean {
  return editor.selection !== null && Editor.string(editor, editor.selection) !== '';
}

export function toggleEmphasis(editor: Editor, mark: Emphasis): void {
  if (Editor.marks(editor)?.[mark]) Editor.removeMark(editor, mark);
  else Editor.addMark(editor, mark, true);
}

export function setFont(editor: Editor, font: Font | undefined): void {
  if (font) Editor.addMark(editor, 'font', font);
  else Editor.removeMark(editor, 'font');
}

export function setAlignment(editor: Editor, align: Alignment | undefined): void {
  Transforms.setNodes(editor, { align }, { match: isTextBlock });
}

export function toggleQuote(editor: Editor): void {
  Transforms.setNodes(
    editor,
    { type: currentBlock(editor)?.type === 'quote' ? 'paragraph' : 'quote' },
    { match: isTextBlock },
  );
}

export function clearFormatting(editor: Editor): void {
  Editor.withoutNormalizing(editor, () => {
    Transforms.setNodes(editor, { type: 'paragraph', align: undefined }, { match: isTextBlock });
    Transforms.unsetNodes(editor, ['bold', 'italic', 'underline', 'font'], {
      match: Text.isText,
      split: true,
    });
  });
}

function moveBelow(editor: Editor, id: string): void {
  const below = blocksOf(editor).findIndex((block) => block.id === id) + 1;
  if (blocksOf(editor)[below]?.type === 'image')
    Transforms.insertNodes(editor, emptyParagraph(), { at: [below] });
  Transforms.select(editor, editor.start([below]));
}

/** Replaces the picture at `at`, or else goes in there. Selected text stays, and a cursor that is still there goes below a new one. */
export function placeImage(
  editor: Editor,
  image: Pick<ImageBlock, 'hash' | 'width' | 'height'> & Partial<Pick<ImageBlock, 'alt' | 'aiGenerated'>>,
  at: Range,
): void {
  const point = Range.end(at);
  const [index = 0] = point.path;
  const isStillThere = !editor.selection || Range.equals(editor.selection, at);
  if (blocksOf(editor)[index]?.type === 'image')
    Transforms.setNodes(editor, { alt: '', aiGenerated: undefined, ...image }, { at: [index] });
  else {
    const block: ImageBlock = {
      type: 'image',
      id: newBlockId(),
      alt: '',
      ...image,
      children: [{ text: '' }],
    };
    Transforms.insertNodes(editor, block, { at: Editor.isStart(editor, point, [index]) ? [index] : point });
    if (isStillThere) moveBelow(editor, block.id);
  }
}
