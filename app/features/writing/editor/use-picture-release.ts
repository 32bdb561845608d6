import { useEffect } from 'react';
import { Range, Transforms, type Editor } from 'slate';
import { ReactEditor } from 'slate-react';
import { currentBlock } from './text/commands.ts';

/** Where a click may be meant for the selected picture. */
const actsOnPicture = '[data-slate-editor], [data-picture-tools], dialog';

/** Slate keeps its selection when the focus leaves, so the next picture would replace one that the author has left. */
export function usePictureRelease(editor: Editor): void {
  useEffect(() => {
    function release({ target }: MouseEvent): void {
      if (!editor.selection || Range.isExpanded(editor.selection) || currentBlock(editor)?.type !== 'image')
        return;
      if (target instanceof Element && target.closest(actsOnPicture)) return;
      Transforms.deselect(editor);
      // A button leaves the page's selection on the picture, and the toolbar would take it up again.
      const selection = getSelection();
      if (selection?.anchorNode && ReactEditor.hasDOMNode(editor, selection.anchorNode))
        selection.removeAllRanges();
    }
    document.addEventListener('click', release, true);
    return () => document.removeEventListener('click', release, true);
  }, [editor]);
}
