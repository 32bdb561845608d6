import { textLength } from '../text.ts';

/** About how many characters of `before` are not in `after`, whether they were deleted or written over. */
export function lostCharacters(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  const changedLines = (text: string): string[] => text.slice(start, text.length - end).split('\n');
  // Paragraphs that lie untouched between two edits are not lost.
  const kept = new Set(changedLines(after));
  const replaced = changedLines(before).filter((line) => !kept.has(line));
  return Math.max(textLength(replaced.join('')), textLength(before) - textLength(after));
}
