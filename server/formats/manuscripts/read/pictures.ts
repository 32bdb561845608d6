import { posix } from 'node:path';
import { locales } from '#domain/locale.ts';
import { episodeLimits } from '#domain/novels/document.ts';
import { novelLimits } from '#domain/novels/limits.ts';
import type { LostPicture } from '#domain/novels/vocabulary.ts';
import { cleanText, truncate } from '#domain/text.ts';
import { translator } from '#server/platform/i18n.ts';
import { readPictureHeader } from '../../pictures.ts';
import type { Archive } from '../../zip.ts';
import { manuscriptLimits, type Manuscript, type PictureParagraph } from '../types.ts';
import { bitmapAsPng, bitmapPixels } from './bitmap.ts';
import type { Lines } from './lines.ts';

export interface PlacedPicture {
  /** It stands before the line that was read at this place. */
  place: number;
  paragraph: PictureParagraph;
}

const oneLine = (text: string, max: number): string =>
  truncate(
    cleanText(text.slice(0, 2 * max))
      .replace(/\s+/g, ' ')
      .trim(),
    max,
  );

/** Our exports caption a picture that a model drew, and it keeps that label when it comes back. */
export function labelLastPicture({ pictures }: Lines, caption: string): void {
  const last = pictures.at(-1);
  if (last && caption && locales.some((locale) => translator(locale)('files:book.aiPicture') === caption))
    last.aiGenerated = true;
}

/** Takes each picture out of the archive once, for as long as the limits allow. */
export async function gatherPictures(
  lines: Lines,
  archive?: Archive,
): Promise<{ pictures: Manuscript['pictures']; placed: PlacedPicture[]; lost: LostPicture[] }> {
  const pictures: Manuscript['pictures'] = [];
  const room = { bytes: manuscriptLimits.allPictureBytes, pixels: manuscriptLimits.allPixels as number };

  async function take(path: string, name: string): Promise<number | LostPicture['reason']> {
    const size = archive?.sizeOf(path);
    if (size === undefined) return 'missing';
    if (pictures.length === manuscriptLimits.pictures) return 'noRoom';
    // A damaged picture does not cost the author their text.
    const file = await archive?.read(path).catch(() => undefined);
    if (!file) return 'unreadable';
    const bitmap = bitmapPixels(file);
    if (bitmap === undefined && size > novelLimits.imageBytes) return 'tooLarge';
    const pixels = bitmap ?? (await readPictureHeader(file))?.pixels;
    if (!pixels) return 'unreadable';
    if (pixels > manuscriptLimits.picturePixels) return 'tooLarge';
    if (pixels > room.pixels) return 'noRoom';
    room.pixels -= pixels;
    const content = bitmap ? await bitmapAsPng(file) : file;
    if (!content) return 'unreadable';
    if (content.length > room.bytes) return 'noRoom';
    room.bytes -= content.length;
    return pictures.push({ name, content }) - 1;
  }

  const taken = new Map<string, Awaited<ReturnType<typeof take>>>();
  const placed: PlacedPicture[] = [];
  const lost: LostPicture[] = [];
  for (const { path, alt, aiGenerated, place } of lines.pictures) {
    const name = oneLine(posix.basename(path.replaceAll('\\', '/')), 60) || '?';
    const picture = taken.get(path) ?? (await take(path, name));
    taken.set(path, picture);
    if (typeof picture === 'string') lost.push({ name, reason: picture });
    else {
      const details = { picture, alt: oneLine(alt, episodeLimits.alt), ...(aiGenerated && { aiGenerated }) };
      placed.push({ place, paragraph: { type: 'image', ...details, children: [{ text: '' }] } });
    }
  }
  return { pictures, placed, lost };
}
