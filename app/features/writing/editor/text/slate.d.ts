import type { BaseEditor } from 'slate';
import type { HistoryEditor } from 'slate-history';
import type { ReactEditor } from 'slate-react';
import type { Block, Leaf } from '#domain/novels/document.ts';

declare module 'slate' {
  interface CustomTypes {
    Editor: BaseEditor &
      ReactEditor &
      HistoryEditor & {
        /** Hears of pasted or dropped pictures. With no files, they were only linked, and have been left out. */
        onPictures?: (files: File[]) => void;
      };
    Element: Block;
    Text: Leaf;
  }
}
