import { cleanText } from '#domain/text.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Line } from '../read/lines.ts';
import type { PlacedPicture } from '../read/pictures.ts';
import type { EpisodeStart, Manuscript, Paragraph } from '../types.ts';
import { findContents, type ShapedLine } from './contents.ts';
import { checkEpisodeCount, withTitles } from './episodes.ts';
import { headingShape } from './heading-shape.ts';
import { continuesHeading, findHeadings, standsOver, type Heading } from './headings.ts';
import { joinLabels } from './labels.ts';
import { shapeSequence } from './sequence.ts';

/** Starts by line. A part's heading stays as the first line of the episode under it. */
function startsOf(headings: Heading[]): EpisodeStart[] {
  const starts: EpisodeStart[] = [];
  let above: Heading | undefined;
  for (const heading of headings) {
    const last = starts.at(-1);
    const upper = above?.index === heading.index - 1 ? above : undefined;
    if (upper && continuesHeading(upper, heading)) continue;
    if (last && upper && standsOver(upper, heading)) last.headingIndex = heading.index;
    else starts.push({ index: heading.index, headingIndex: heading.index });
    above = heading;
  }
  return starts;
}

/** Blank lines only separate paragraphs, unless a run is clearly longer than usual, or the file hardly has any. */
function sceneGapOf(lines: Line[]): number {
  const counts = new Map<number, number>();
  for (const { gap } of lines) if (gap < Infinity) counts.set(gap, (counts.get(gap) ?? 0) + 1);
  const [usual = 0, count = 0] =
    [...counts].sort(([gapA, countA], [gapB, countB]) => countB - countA || gapB - gapA)[0] ?? [];
  return usual === 0 && 3 * count >= 2 * lines.length ? 1 : usual + 2;
}

/** A scene break is kept as an empty paragraph. */
function layOut(
  lines: Line[],
  starts: EpisodeStart[],
  pictures: PlacedPicture[],
): Pick<Manuscript, 'paragraphs' | 'starts'> {
  const edges = new Set(
    starts.flatMap(({ index, headingIndex = -2 }) => [index, headingIndex, headingIndex + 1]),
  );
  const sceneGap = sceneGapOf(lines.filter((_line, index) => !edges.has(index)));
  const paragraphs: Paragraph[] = [];
  let shown = 0;
  function addPicturesBefore(place: number): void {
    for (let next = pictures[shown]; next && next.place <= place; next = pictures[++shown])
      paragraphs.push(next.paragraph);
  }
  const places = lines.map(({ type, align, children, gap, place }, index) => {
    // A picture above the first heading opens that episode, and is not one of its own.
    if (index > 0 || starts[0]?.headingIndex === undefined) addPicturesBefore(place);
    if (gap >= sceneGap && !edges.has(index))
      paragraphs.push({ type: 'paragraph', children: [{ text: '' }] });
    return paragraphs.push(align ? { type, align, children } : { type, children }) - 1;
  });
  addPicturesBefore(Infinity);
  const moved = starts.map((start) => ({
    ...start,
    index: start.index && (places[start.index] ?? 0),
    headingIndex: start.headingIndex === undefined ? undefined : places[start.headingIndex],
  }));
  return { paragraphs, starts: withTitles(paragraphs, moved) };
}

/** A file with no heading may be named like one: 12화 재회.txt. */
function titleInName(fileName: string): string | undefined {
  const stem = cleanText(fileName)
    .replace(/^.*[\\/]/, '')
    .replace(/\.\w+$/, '')
    .trim();
  return headingShape(stem) ? stem : undefined;
}

type Suggestion = Pick<Manuscript, 'title' | 'paragraphs' | 'starts'> & { contents: string[] };

export function suggestSplit(read: ShapedLine[], pictures: PlacedPicture[], fileName: string): Suggestion {
  for (const line of read) if (!line.role) line.shape = headingShape(line.text);
  shapeSequence(read);
  const all = joinLabels(read);
  const contents = findContents(all);
  let lines = all.filter((line) => !contents.has(line));
  if (lines.length === 0) throw new AppError('files.noText');

  const headings = findHeadings(lines);
  let starts = startsOf(headings);
  const [top] = headings;
  const title = top?.index === 0 && !top.shape && starts[0]?.headingIndex !== 0 ? top.text : undefined;
  if (title !== undefined) {
    lines = lines.slice(1);
    starts = startsOf(headings.slice(1).map((heading) => ({ ...heading, index: heading.index - 1 })));
  }
  if (starts[0]?.index !== 0)
    starts.unshift({ index: 0, title: starts.length === 0 ? titleInName(fileName) : undefined });
  checkEpisodeCount(starts.length);
  return { title, ...layOut(lines, starts, pictures), contents: [...contents].map((line) => line.text) };
}
