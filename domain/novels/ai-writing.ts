import { documentFromText, type EpisodeDocument } from './document.ts';

/** Lengths are in characters, with spaces. */
export const aiLimits = {
  direction: 2000,
  length: { min: 1000, usual: 5000, max: 10_000 },
  cast: 10,
  /** Of a chat, for one episode. */
  chatMessages: 200,
  chatCharacters: 8000,
  /** What one enhancement rewrites. */
  passage: 2000,
  /** What one `partial-enhance` price covers. */
  passagePerPrice: 500,
  /** What it is shown on each side of that. */
  surroundings: 500,
  illustrationCast: 3,
  illustrationWish: 500,
} as const;

export const illustrationUses = ['episode', 'cover'] as const;
export type IllustrationUse = (typeof illustrationUses)[number];

/** A model parts its paragraphs with blank lines, which the page's own spacing replaces. */
export function paragraphsOf(prose: string): string[] {
  return prose
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

export function proseBlocks(prose: string): EpisodeDocument {
  return documentFromText(paragraphsOf(prose).join('\n'));
}
