import { blockText, episodeLimits, mergeLeaves, type Leaf, type Marks } from '#domain/novels/document.ts';
import { cleanText, textLength } from '#domain/text.ts';
import { AppError } from '#server/platform/errors.ts';
import { manuscriptLimits, type Paragraph } from '../types.ts';

/** A paragraph as a reader found it. */
export interface Found extends Paragraph {
  /** The level of a heading that the format itself marks. 0 is the work's title. */
  level?: number;
  /** `exact` text is taken as it stands and is never a heading. `contents` is a table of contents. */
  role?: 'exact' | 'contents';
}

export interface Line extends Found {
  text: string;
  /** The number of blank lines above it. Infinite under a rule. */
  gap: number;
}

/** Adds text to a paragraph that is being read. */
export function append(children: Leaf[], text: string, marks: Marks): void {
  const last = children.at(-1);
  const isSame =
    last &&
    last.bold === marks.bold &&
    last.italic === marks.italic &&
    last.underline === marks.underline &&
    last.font === marks.font;
  if (isSame) last.text += text;
  else children.push({ ...marks, text });
}

export function* linesOf(text: string): Generator<string> {
  const lineEnd = /\r\n|[\n\r\v\f\x85\u2028\u2029]/g;
  let from = 0;
  for (let match = lineEnd.exec(text); match; match = lineEnd.exec(text)) {
    yield text.slice(from, match.index);
    from = lineEnd.lastIndex;
  }
  yield text.slice(from);
}

function* splitAtBreaks(children: Leaf[]): Generator<Leaf[]> {
  let current: Leaf[] = [];
  for (const leaf of children) {
    let isFirst = true;
    for (const text of linesOf(leaf.text)) {
      if (!isFirst) {
        yield current;
        current = [];
      }
      if (text !== '') current.push({ ...leaf, text });
      isFirst = false;
    }
  }
  yield current;
}

function clean(children: Leaf[]): Leaf[] {
  return mergeLeaves(children).map((leaf) => ({ ...leaf, text: cleanText(leaf.text) }));
}

const hangulOne = 0xf02b1;

/**
 * Text copied from a web page has zero-width spaces, and no-break spaces that would stop lines from wrapping.
 * 한글 keeps its boxed numbers and book-title brackets in a private area, which no other font draws.
 */
function plain(text: string): string {
  return text
    .replace(/[\u200B\uFEFF]/g, '')
    .replaceAll('\u00A0', ' ')
    .replace(/[\u{F02B1}-\u{F02C4}]/gu, (boxed) =>
      String.fromCodePoint(0x2460 + (boxed.codePointAt(0) ?? 0) - hangulOne),
    )
    .replaceAll('\u{F0854}', '『')
    .replaceAll('\u{F0855}', '』');
}

/** Without indentation or trailing spaces. */
function trim(children: Leaf[]): Leaf[] {
  const leaves = clean(children);
  for (const leaf of leaves) leaf.text = plain(leaf.text);
  for (const leaf of leaves) if ((leaf.text = leaf.text.trimStart()) !== '') break;
  for (const leaf of leaves.toReversed()) if ((leaf.text = leaf.text.trimEnd()) !== '') break;
  return mergeLeaves(leaves);
}

/** What every reader writes to, so that all formats are tidied and bounded alike. */
export class Lines {
  readonly all: Line[] = [];
  pictures = 0;
  notes = 0;
  private gap = 0;

  add(found: Found): void {
    if (found.role === 'exact') return this.push(found, mergeLeaves(clean(found.children)));
    if (found.level !== undefined) {
      const title = plain(cleanText(blockText(found)))
        .replace(/\s+/g, ' ')
        .trim();
      // A heading style on a whole paragraph of prose is a slip.
      if (title !== '' && textLength(title.slice(0, 1000)) <= episodeLimits.title)
        return this.push(found, [{ text: title }]);
    }
    for (const piece of splitAtBreaks(found.children)) {
      const children = piece.length > 0 ? trim(piece) : piece;
      if (children[0]?.text) this.push({ ...found, level: undefined }, children);
      else this.gap++;
    }
  }

  /** A rule between two scenes. */
  addBreak(): void {
    this.gap = Infinity;
  }

  /** One line with no marks. */
  addText(text: string, details?: Pick<Found, 'level' | 'role'>): void {
    if (details) return this.add({ type: 'paragraph', children: [{ text }], ...details });
    const words = text && plain(cleanText(text)).trim();
    if (words === '') this.gap++;
    else this.push({ type: 'paragraph' }, [{ text: words }]);
  }

  private push({ type, align, level, role }: Omit<Found, 'children'>, children: Leaf[]): void {
    const max = manuscriptLimits.paragraphs;
    if (this.all.length === max)
      throw new AppError('files.tooManyParagraphs', { status: 413, params: { max } });
    this.all.push({ type, align, level, role, children, text: blockText({ children }), gap: this.gap });
    this.gap = 0;
  }
}
