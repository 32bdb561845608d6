import { clsx } from 'clsx';
import type { Font, Marks, TextBlock } from '#domain/novels/document.ts';

// Shared by the editor and the reader, so that an author sees the text as readers will.

const fontClasses: Record<Font, string> = {
  serif: 'font-serif',
  'sans-serif': 'font-sans',
  monospace: 'font-mono',
  cursive: 'font-[cursive]',
  fantasy: 'font-[fantasy]',
};

export function leafClass({ bold, italic, underline, font }: Marks): string | undefined {
  return (
    clsx(
      bold && 'font-bold',
      italic && 'italic',
      underline && 'underline underline-offset-4',
      font && fontClasses[font],
    ) || undefined
  );
}

export function blockClass({ type, align }: Pick<TextBlock, 'type' | 'align'>): string {
  return clsx(
    'min-h-lh whitespace-pre-wrap',
    type === 'quote' && 'border-l-2 border-current/30 pl-[1em]',
    align === 'center' && 'text-center',
    align === 'right' && 'text-right',
  );
}

/** The gap between blocks, which a page can change by setting `--paragraph-gap`. */
export const blockGap = 'space-y-[var(--paragraph-gap,0.9em)]';
