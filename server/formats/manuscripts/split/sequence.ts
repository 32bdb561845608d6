import { groupBy } from '#domain/group-by.ts';
import type { ShapedLine } from './contents.ts';
import { isPart, narrowed } from './heading-shape.ts';
import { hanNumber, readNumber } from './numbers.ts';

// A line such as `1. 만남`, `#001`, `一` or `< 골목 (1) >` says nothing by itself. It is a heading when lines of the same
// form count up through the whole file, with an episode's worth of text under each.

interface Numbered {
  index: number;
  number: number;
  /** The marks around its number. */
  form: string;
  /** The words before a number that comes last. Each of them counts from 1. */
  stem: string;
}

const maxLength = 60;
const number = `\\d{1,4}|${hanNumber}|[IVX]{1,6}`;
export const numberFirst = new RegExp(
  `^([^\\p{L}\\p{N}"“'‘「『]{0,4})(${number})(?:([.)\\]>】、:\\-–—_|]|\\s|$)(?!\\d))`,
  'u',
);
const numberLast = new RegExp(
  `^([^\\p{L}\\p{N}"“'‘「『]{0,2})(\\p{L}.*?)\\s*([\\s(\\[#\\-])(\\d{1,4})([)\\]]?[\\s>》〉\\]】]*)$`,
  'u',
);

function numbered({ text, shape, level, role }: ShapedLine, index: number): Numbered[] {
  if (shape || level !== undefined || role || text.length > maxLength) return [];
  const line = narrowed(text);
  const [, before, first, after = ''] = numberFirst.exec(line) ?? [];
  if (first)
    return [{ index, number: readNumber(first), form: `${before?.trim()}n${after.trim()}`, stem: '' }];
  const [, start, stem = '', open, last, close = ''] = numberLast.exec(line) ?? [];
  return last
    ? [{ index, number: Number(last), form: `${start?.trim()}…${open}n${close.replace(/\s/g, '')}`, stem }]
    : [];
}

const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)] ?? 0;

class Manuscript {
  /** How many characters come before each line. */
  private readonly offsets = [0];

  constructor(private readonly lines: ShapedLine[]) {
    for (const { text } of lines) this.offsets.push((this.offsets.at(-1) ?? 0) + text.length);
  }

  /** The headings among lines of one form. */
  headingsAmong(candidates: Numbered[]): Numbered[] {
    const [first = [], ...later] = this.runsOf(
      candidates.filter((_line, at) => !this.isListed(candidates, at)),
    );
    const usual = this.usualLength(first);
    const restarts = later.filter(
      (run) => this.opensPart(run[0], first[0]) || (run.length > 1 && 3 * this.usualLength(run) >= usual),
    );
    const headings = [first, ...restarts].flat();
    return headings.length > 1 && this.fillsFile(headings) ? headings : [];
  }

  private between(from: number, to = this.lines.length): number {
    return (this.offsets[to] ?? 0) - (this.offsets[from] ?? 0);
  }

  /** The usual length of the text under each but the last. */
  private usualLength(run: Numbered[]): number {
    return median(run.slice(1).map(({ index }, at) => this.between((run[at]?.index ?? 0) + 1, index)));
  }

  /** An item of a list touches the one before or after it. A heading right after a list stands further off. */
  private isListed(all: Numbered[], at: number): boolean {
    const follows = (a?: Numbered, b?: Numbered): boolean =>
      a !== undefined && b?.index === a.index + 1 && b.number === a.number + 1;
    const gapOf = (line?: Numbered): number => this.lines[line?.index ?? -1]?.gap ?? 0;
    const [before, line, after] = [all[at - 1], all[at], all[at + 1]];
    return (
      follows(line, after) ||
      (follows(before, line) && !(follows(all[at - 2], before) && gapOf(line) > gapOf(before)))
    );
  }

  private opensPart(line?: Numbered, earlier?: Numbered): boolean {
    const above = this.lines[(line?.index ?? 0) - 1];
    return line?.stem !== earlier?.stem || above?.shape !== undefined || above?.level !== undefined;
  }

  /** Lines that count up. A count that another interrupts and outlasts was a list inside an episode, and is dropped. */
  private runsOf(lines: Numbered[]): Numbered[][] {
    const runs: Numbered[][] = [];
    for (const line of lines) {
      const takes = (run: Numbered[] | undefined, most: number): boolean => {
        const last = run?.at(-1);
        return last?.stem === line.stem && line.number > last.number && line.number <= last.number + most;
      };
      const [outer, inner] = [runs.at(-2), runs.at(-1)];
      if (
        outer &&
        takes(outer, 1) &&
        !this.opensPart(inner?.[0], outer[0]) &&
        !(takes(inner, 1) && outer.length === 1)
      )
        runs.pop();
      // A number or two may have been skipped by mistake.
      if (takes(runs.at(-1), 3)) runs.at(-1)?.push(line);
      else if (line.number <= 1 || runs.length === 0) runs.push([line]);
    }
    return runs;
  }

  /** A list takes up a small part of its text, and a sentence leads into it. */
  private fillsFile(headings: Numbered[]): boolean {
    const [first = 0, second = 0, last = 0] = [
      headings[0]?.index,
      headings[1]?.index,
      headings.at(-1)?.index,
    ];
    const usual = this.usualLength(headings);
    const isLedInto = /[.:：。]$/.test(this.lines[first - 1]?.text ?? '') && second - first <= 2;
    const isCounting = (headings[0]?.number ?? 0) <= 1 || headings.length > 2;
    return (
      isCounting &&
      usual > 0 &&
      !isLedInto &&
      this.between(0, first) <= 3 * usual + 100 &&
      this.between(last) <= 10 * usual + 100
    );
  }
}

/** Gives a shape to the lines whose numbers show them to be headings, in a file whose episodes have no other. */
export function shapeSequence(lines: ShapedLine[]): void {
  const manuscript = new Manuscript(lines);
  const [headings = []] = [...groupBy(lines.flatMap(numbered), ({ form }) => form).values()]
    .map((candidates) => manuscript.headingsAmong(candidates))
    .filter((found) => found.length > 0)
    .sort((a, b) => (a[0]?.index ?? 0) - (b[0]?.index ?? 0));
  const [first] = headings;
  if (!first) return;
  // Under 제1화 or a marked heading, such lines number scenes. Under 제1부 they number episodes.
  const isEpisode = ({ shape, level }: ShapedLine): boolean =>
    shape
      ? shape.number !== undefined && shape.confidence !== 'doubtful' && !isPart(shape)
      : (level ?? 0) > 1;
  const marked = lines.filter(({ shape, level }) => !shape && level === 1);
  if (
    marked.length > 1 ||
    lines.slice(0, first.index).some(isEpisode) ||
    lines.filter(isEpisode).length >= headings.length
  )
    return;

  const numbers = new Map(headings.map(({ index, number }) => [lines[index]?.text, number]));
  const chosen = new Set(headings.map(({ index }) => index));
  lines.forEach((line, index) => {
    // Before the first heading, the same words are a table of contents.
    if (chosen.has(index) || (index < first.index && numbers.has(line.text)))
      line.shape = { unit: '#', number: numbers.get(line.text), key: `# ${line.text}`, confidence: 'sure' };
  });
}
