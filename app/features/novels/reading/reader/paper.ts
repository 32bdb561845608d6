import type { CSSProperties } from 'react';
import type { ReaderSettings } from '#domain/novels/reading/settings.ts';

/** The page, its text, its quiet text and its highlight. `auto` follows the site's theme. */
const papers = {
  auto: [],
  white: ['#ffffff', '#1c1820', '#655e6c', '#fff0f2'],
  sepia: ['#f3e9d2', '#40331f', '#665638', '#ecd9b6'],
  night: ['#0e0d0f', '#cfc9c2', '#9d968e', '#2c1f1f'],
};

export function paperColors({ theme }: ReaderSettings): CSSProperties {
  const [paper, text, quiet, mark] = papers[theme];
  return {
    '--color-paper': paper,
    '--color-paper-text': text,
    '--color-paper-text-2': quiet,
    '--color-paper-mark': mark,
  } as CSSProperties;
}

const spacings = { tight: [1.6, '0.5em'], normal: [1.9, '1em'], loose: [2.2, '1.5em'] };

export function typeStyle({ size, typeface, spacing }: ReaderSettings): CSSProperties {
  const [lineHeight, gap] = spacings[spacing];
  return {
    fontFamily: `var(--font-${typeface})`,
    fontSize: `${Number(size) / 16}rem`,
    lineHeight,
    '--paragraph-gap': gap,
  } as CSSProperties;
}

/** A control that sits on the paper, and so takes its colours. */
export const paperButton =
  'inline-flex min-h-touch min-w-touch shrink-0 items-center justify-center gap-1.5 rounded-pill px-2 text-sm font-medium transition-colors hover:bg-current/10';
