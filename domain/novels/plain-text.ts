import { diffArrays } from 'diff';
import { blockText, repairBlockIds, type Block, type EpisodeDocument, type TextBlock } from './document.ts';

interface Line {
  text: string;
  block: TextBlock;
  /** The block's place in the document. */
  place: number;
}

/** Bounds the work. Past it, lines are paired by their position. */
const maxEditLength = 2000;

/** For each new line, the old one that it is or that it was edited from. */
function originsOf(before: Line[], after: string[]): (Line | undefined)[] {
  const changes = diffArrays(
    before.map(({ text }) => text),
    after,
    { maxEditLength },
  );
  if (!changes) return before;
  const origins: (Line | undefined)[] = [];
  let next = 0;
  let removed: Line[] = [];
  for (const change of changes) {
    const old = change.added ? removed : before.slice(next, (next += change.count));
    if (!change.removed) for (let at = 0; at < change.count; at++) origins.push(old[at]);
    removed = change.removed ? old : [];
  }
  return origins;
}

/**
 * The document after its text was edited in a plain text area. Untouched paragraphs keep their formatting,
 * edited ones keep their id, and pictures keep their place.
 */
export function applyPlainText(document: EpisodeDocument, text: string): EpisodeDocument {
  const before = document.flatMap((block, place): Line[] =>
    block.type === 'image'
      ? []
      : blockText(block)
          .split('\n')
          .map((line) => ({ text: line, block, place })),
  );
  const after = text.split(/\r\n?|\n/);
  const origins = originsOf(before, after);
  const blocks: Block[] = [];
  let passed = 0;

  function addPicturesUpTo(place: number): void {
    blocks.push(...document.slice(passed, place).filter((block) => block.type === 'image'));
    passed = Math.max(passed, place);
  }

  for (let at = 0; at < after.length; at++) {
    const children = [{ text: after[at] ?? '' }];
    const origin = origins[at];
    if (!origin) {
      blocks.push({ type: 'paragraph', id: '', children });
      continue;
    }
    addPicturesUpTo(origin.place);
    const lines = blockText(origin.block).split('\n');
    const untouched = lines.every((line, offset) => after[at + offset] === line);
    blocks.push(untouched ? origin.block : { ...origin.block, children });
    if (untouched) at += lines.length - 1;
  }
  addPicturesUpTo(document.length);
  return repairBlockIds(blocks);
}
