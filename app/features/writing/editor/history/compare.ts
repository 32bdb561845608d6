import { diffArrays, type ChangeObject } from 'diff';
import { blockText } from '#domain/novels/document.ts';
import type { DraftContent } from '#domain/novels/draft.ts';

interface Piece {
  text: string;
  change?: 'added' | 'removed';
}

/** A stretch that differs, or the number of paragraphs that do not. */
type Passage = Piece[] | number;

/** Bounds the work. Past it, a stretch is shown as replaced whole. */
const maxEditLength = 1000;

function changesOf(before: string[], after: string[]): ChangeObject<string[]>[] {
  return (
    diffArrays(before, after, { maxEditLength }) ?? [
      { value: before, count: before.length, removed: true, added: false },
      { value: after, count: after.length, removed: false, added: true },
    ]
  );
}

// Japanese and Chinese have no spaces, so each of their characters is a word.
const wordsOf = (lines: string[]): string[] =>
  lines
    .join('\n')
    .match(
      /\s+|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+/gu,
    ) ?? [];

function linesOf({ title, document, authorNote }: DraftContent): string[] {
  const body = document.map((block) =>
    block.type === 'image' ? `🖼 ${block.alt || block.hash.slice(0, 6)}` : blockText(block),
  );
  return [title, ...body, ...(authorNote ? [authorNote] : [])];
}

/** What changed from one text to another, word by word. */
export function compare(before: DraftContent, after: DraftContent): Passage[] {
  const passages: Passage[] = [];
  let removed: string[] = [];
  let added: string[] = [];

  function endStretch(): void {
    const pieces = changesOf(wordsOf(removed), wordsOf(added)).map((words): Piece => ({
      text: words.value.join(''),
      change: words.added ? 'added' : words.removed ? 'removed' : undefined,
    }));
    if (pieces.length > 0) passages.push(pieces);
    removed = added = [];
  }

  for (const lines of changesOf(linesOf(before), linesOf(after))) {
    if (lines.removed) removed = lines.value;
    else if (lines.added) added = lines.value;
    else {
      endStretch();
      passages.push(lines.count);
    }
  }
  endStretch();
  return passages;
}
