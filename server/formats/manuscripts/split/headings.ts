import type { ShapedLine } from './contents.ts';
import { isPart, type Shape } from './heading-shape.ts';

export interface Heading extends Pick<ShapedLine, 'shape' | 'level' | 'text'> {
  index: number;
}

/** For each heading, the number of the nearest sure one before it. */
function sureNumbersBefore(headings: Heading[]): (number | undefined)[] {
  let last: number | undefined;
  return headings.map(({ shape, level }) => {
    const before = last;
    if (shape?.confidence === 'sure' || level !== undefined) last = shape?.number;
    return before;
  });
}

/** Of the lines that count in one unit, those that are sentences: 드디어 3화, in the middle of episode 7. */
function outOfSequence(headings: Heading[]): Heading[] {
  const before = sureNumbersBefore(headings);
  const after = sureNumbersBefore(headings.toReversed()).reverse();
  let accepted: number | undefined;
  return headings.filter(({ shape, level, index }, at) => {
    const number = shape?.number ?? 0;
    const [low = -Infinity, high = Infinity] = [before[at], after[at]];
    const next = headings[at + 1]?.shape;
    const isRepeat =
      number === accepted ||
      number === high ||
      (shape?.confidence === 'doubtful' && next?.number === number && next.confidence === 'likely');
    const continues =
      accepted === number - 1 ||
      (next?.number === number + 1 && (accepted === undefined || number === 1 || number > accepted));
    const fits = shape?.confidence === 'likely' && number > Math.max(low, accepted ?? low) && number < high;
    const isHeading =
      shape?.confidence === 'sure' ||
      level !== undefined ||
      (!isRepeat && (continues || fits || index === 0));
    if (isHeading) accepted = number;
    return !isHeading;
  });
}

const namesEpisode = (shape: Shape | undefined): boolean =>
  shape !== undefined && !/^(?:[부권卷巻部]|part)$/.test(shape.unit);

export function findHeadings(lines: ShapedLine[]): Heading[] {
  const candidates = lines.flatMap((line, index) =>
    line.shape || line.level !== undefined
      ? [{ shape: line.shape, level: line.level, text: line.text, index }]
      : [],
  );
  const byUnit = new Map<string, Heading[]>();
  for (const candidate of candidates) {
    if (candidate.shape?.number === undefined) continue;
    const { unit } = candidate.shape;
    if (!byUnit.get(unit)?.push(candidate)) byUnit.set(unit, [candidate]);
  }
  const sentences = new Set([...byUnit.values()].flatMap(outOfSequence));
  // Under ## 1화, a ### heading names a scene.
  const episodeLevel = candidates.reduce(
    (deepest, { shape, level = 0 }) => (namesEpisode(shape) ? Math.max(deepest, level) : deepest),
    0,
  );

  return candidates.filter((candidate) => {
    const { shape, level } = candidate;
    if (level !== undefined) return episodeLevel === 0 || level <= episodeLevel;
    return shape?.number === undefined ? shape?.confidence !== 'doubtful' : !sentences.has(candidate);
  });
}

/** Whether a heading with no text under it stands over the next one, and is not an empty episode. */
export function standsOver(upper: Heading, lower: Heading): boolean {
  if (upper.level !== undefined && lower.level !== undefined && upper.level !== lower.level)
    return upper.level < lower.level;
  if (!upper.shape) return lower.level === undefined;
  return upper.shape.unit !== lower.shape?.unit && lower.shape !== undefined && isPart(upper.shape);
}

/** Whether the line right under a heading only repeats it or goes on with it: 제1화, then 프롤로그. */
export function continuesHeading({ shape }: Heading, lower: Heading): boolean {
  if (!shape || !lower.shape || lower.level !== undefined) return false;
  return (
    shape.key === lower.shape.key ||
    (shape.number !== undefined && lower.shape.number === undefined && !isPart(shape))
  );
}
