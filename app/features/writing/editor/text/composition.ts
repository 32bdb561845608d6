import type { Editor } from 'slate';
import { ReactEditor } from 'slate-react';
import { mergeLeaves, type EpisodeDocument, type Leaf } from '#domain/novels/document.ts';
import { blocksOf } from './create-editor.ts';

function shownText(editor: Editor, leaf: Leaf): string {
  const text = (ReactEditor.toDOMNode(editor, leaf).textContent ?? '').replaceAll('\uFEFF', '');
  // Slate doubles a closing line break, or the browser would not show it.
  return leaf.text.endsWith('\n') && text.endsWith('\n') ? text.slice(0, -1) : text;
}

/**
 * The document as the author sees it. Slate's value lacks the syllable that is being composed, so that one
 * paragraph is read from the page. The editor is not touched, which would end the composition.
 */
export function visibleDocument(editor: Editor): EpisodeDocument {
  const blocks = blocksOf(editor);
  const [index = -1] = editor.selection?.anchor.path ?? [];
  const block = blocks[index];
  if (!ReactEditor.isComposing(editor) || !block || block.type === 'image') return blocks;
  try {
    const children = mergeLeaves(block.children.map((leaf) => ({ ...leaf, text: shownText(editor, leaf) })));
    return blocks.map((other) => (other === block ? { ...block, children } : other));
  } catch {
    // The paragraph is not on the page: the editor is closing.
    return blocks;
  }
}

/** Changing the text while an input method is composing would break the syllable. */
export async function afterComposition(editor: Editor): Promise<void> {
  while (ReactEditor.isComposing(editor)) await new Promise((resolve) => setTimeout(resolve, 50));
}
