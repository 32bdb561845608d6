import { blockText, episodeLimits, mergeLeaves, type Leaf, type Marks } from '#domain/novels/document.ts';
import { cleanText, textLength } from '#domain/text.ts';
import { AppError } from '#server/platform/errors.ts';
import { manuscriptLimits, type Progress, type TextParagraph } from '../types.ts';

export interface FoundPicture {
  /** Its path in the archive, or the address of one that is only linked. */
  path: string;
  alt: string;
  aiGenerated?: boolean;
}

/** Text, or a picture with no text. */
export interface Run extends Leaf {
  picture?: FoundPicture;
}

/** A paragraph as a reader found it. */
export interface Found extends TextParagraph {
  children: Run[];
  /** The level of a heading that the format itself marks. 0 is the work's title. */
  level?: number;
  /** `exact` text is taken as it stands and is never a heading. `contents` is a table of contents. */
  role?: 'exact' | 'contents';
}

export interface Line extends Found {
  text: string;
  /** The number of blank lines above it. Infinite under a rule. */
  gap: number;
  /** How many lines were read before it. */
  place: number;
}

const tooComplex = (): AppError => new AppError('files.tooComplex');

/** Adds text to a paragraph that is being read. */
export function append(children: Run[], text: string, marks: Marks): void {
  const last = children.at(-1);
  const isSame =
    last &&
    !last.picture &&
    last.bold === marks.bold &&
    last.italic === marks.italic &&
    last.underline === marks.underline &&
    last.font === marks.font;
  if (isSame) last.text += text;
  else if (children.push({ ...marks, text }) > manuscriptLimits.runs) throw tooComplex();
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

function* splitAtBreaks(children: Run[]): Generator<Run[]> {
  let current: Run[] = [];
  for (const leaf of children) {
    let isFirst = true;
    for (const text of linesOf(leaf.text)) {
      if (!isFirst) {
        yield current;
        current = [];
      }
      if (text !== '' || leaf.picture) current.push({ ...leaf, text });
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
  /** Apart from the lines, so that they have no say in where episodes start. Each stands before the line at `place`. */
  readonly pictures: (FoundPicture & { place: number })[] = [];
  notes = 0;
  private gap = 0;
  private gapAbovePicture = 0;
  private runs = 0;
  private tags = 0;

  constructor(readonly progress: Progress = () => undefined) {}

  add(found: Found): void {
    const hasPicture = found.children.some((run) => run.picture);
    if (found.role === 'exact') {
      if (!hasPicture || blockText(found) !== '') this.push(found, mergeLeaves(clean(found.children)));
      return this.addPictures(found.children);
    }
    if (found.level !== undefined) {
      const title = plain(cleanText(blockText(found)))
        .replace(/\s+/g, ' ')
        .trim();
      // A heading style on a whole paragraph of prose is a slip.
      if (title !== '' && textLength(title.slice(0, 1000)) <= episodeLimits.title) {
        this.push(found, [{ text: title }]);
        return this.addPictures(found.children);
      }
    }
    for (const piece of splitAtBreaks(found.children)) {
      const children = piece.length > 0 ? trim(piece) : piece;
      // A picture in the middle of a sentence follows its paragraph.
      const firstWords = hasPicture
        ? Math.max(
            0,
            piece.findIndex((run) => run.text.trim() !== ''),
          )
        : 0;
      if (hasPicture) this.addPictures(piece.slice(0, firstWords));
      if (children[0]?.text) this.push({ ...found, level: undefined }, children);
      else if (!piece.some((run) => run.picture)) this.gap++;
      if (hasPicture) this.addPictures(piece.slice(firstWords));
    }
  }

  addPictures(runs: Run[]): void {
    for (const { picture } of runs) {
      if (!picture) continue;
      this.assertRoom();
      this.pictures.push({ ...picture, place: this.all.length });
      [this.gapAbovePicture, this.gap] = [Math.max(this.gapAbovePicture, this.gap), 0];
    }
  }

  /** On the bytes, so that a file of nothing but markup is refused before it is decoded. */
  countTags(xml: Buffer): void {
    for (let at = 0; at < xml.length; at++)
      if (xml[at] === 0x3c && ++this.tags > manuscriptLimits.tags) throw tooComplex();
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

  private assertRoom(): void {
    const max = manuscriptLimits.paragraphs;
    if (this.all.length + this.pictures.length >= max)
      throw new AppError('files.tooManyParagraphs', { status: 413, params: { max } });
  }

  private push({ type, align, level, role }: Omit<Found, 'children'>, children: Leaf[]): void {
    this.assertRoom();
    this.runs += children.length;
    if (this.runs > manuscriptLimits.runs || children.length > episodeLimits.leaves) throw tooComplex();
    const text = blockText({ children });
    const max = episodeLimits.characters;
    // No split could make an episode of it.
    if (text.length > max && (text.length > 2 * max || textLength(text) > max))
      throw new AppError('files.paragraphTooLong', { status: 413, params: { max } });
    const gap = Math.max(this.gapAbovePicture, this.gap);
    this.all.push({ type, align, level, role, children, text, gap, place: this.all.length });
    this.gap = this.gapAbovePicture = 0;
  }
}
