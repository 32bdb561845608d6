import { createEditor, Editor, Element, Range, Transforms, type Operation } from 'slate';
import { withHistory } from 'slate-history';
import { withReact } from 'slate-react';
import {
  documentFromText,
  newBlockId,
  type Block,
  type EpisodeDocument,
  type TextBlock,
} from '#domain/novels/document.ts';
import { cleanText } from '#domain/text.ts';
import { blocksFromHtml } from './paste.ts';

/** Slate renders again only the chunk that changed, which keeps a long episode smooth. */
const blocksInChunk = 50;

export function emptyParagraph(): TextBlock {
  return { type: 'paragraph', id: newBlockId(), children: [{ text: '' }] };
}

export function blocksOf(editor: Editor): EpisodeDocument {
  return editor.children as Block[];
}

/** A split or a paste copies a block's id, and the copy needs its own. */
function withUniqueId(editor: Editor, operation: Operation): Operation {
  const isTaken = (id: unknown): boolean => blocksOf(editor).some((block) => block.id === id);
  if (operation.type === 'split_node' && 'id' in operation.properties && isTaken(operation.properties.id))
    return { ...operation, properties: { ...operation.properties, id: newBlockId() } };
  if (operation.type === 'insert_node' && Element.isElement(operation.node) && isTaken(operation.node.id))
    return { ...operation, node: { ...operation.node, id: newBlockId() } };
  return operation;
}

function handleBreaks(editor: Editor): void {
  const { insertBreak } = editor;
  editor.insertSoftBreak = () => editor.insertText('\n');
  editor.insertBreak = () => {
    const { selection } = editor;
    if (!selection || Range.isExpanded(selection)) return insertBreak();
    const [index = 0] = selection.anchor.path;
    const block = blocksOf(editor)[index];
    if (block?.type === 'image')
      return Transforms.insertNodes(editor, emptyParagraph(), { at: [index + 1], select: true });
    if (!block || !Editor.isStart(editor, selection.anchor, [index])) return insertBreak();
    // Not a split, which would leave the paragraph's id, and so its comments, on the blank line.
    if (!Editor.isEmpty(editor, block))
      return Transforms.insertNodes(editor, emptyParagraph(), { at: [index] });
    return block.type === 'quote' ? Transforms.setNodes(editor, { type: 'paragraph' }) : insertBreak();
  };
}

function handlePaste(editor: Editor, clipboardKey: string): void {
  editor.insertData = (data) => {
    if (data.getData(`application/${clipboardKey}`) && editor.insertFragmentData(data)) return;
    const html = data.getData('text/html');
    const rich = blocksFromHtml(html);
    // Word processors add a picture of the copied text, so a file counts only where there is no text.
    if (rich.length === 0 && data.files.length > 0) return editor.onPictures?.([...data.files]);
    if (/<img\b/i.test(html)) editor.onPictures?.([]);
    const plain = cleanText(data.getData('text/plain'));
    if (rich.length > 0) editor.insertFragment(rich);
    else if (plain) editor.insertFragment(documentFromText(plain));
  };
}

export function createEpisodeEditor(novelId: string): Editor {
  // Only a copy from this novel is pasted whole: another's pictures could not be saved here.
  const clipboardKey = `x-inyeon-${novelId}`;
  const editor = withHistory(withReact(createEditor(), clipboardKey));
  const { apply, normalizeNode } = editor;
  editor.isVoid = (element) => element.type === 'image';
  editor.getChunkSize = (node) => (Editor.isEditor(node) ? blocksInChunk : null);
  editor.apply = (operation) => apply(withUniqueId(editor, operation));
  editor.normalizeNode = (entry, options) => {
    const last = blocksOf(editor).at(-1);
    // There is always a paragraph to type in.
    if (entry[1].length === 0 && (!last || last.type === 'image'))
      Transforms.insertNodes(editor, emptyParagraph(), { at: [editor.children.length] });
    else normalizeNode(entry, options);
  };
  handleBreaks(editor);
  handlePaste(editor, clipboardKey);
  return editor;
}

/** Shows another document. Undo starts afresh, since its steps belong to the old one. */
export function loadDocument(editor: Editor, document: EpisodeDocument): void {
  Transforms.deselect(editor);
  editor.children = document;
  editor.history = { undos: [], redos: [] };
  editor.onChange();
}
