import type { Locale } from '#domain/locale.ts';
import type { ImageBlock } from '#domain/novels/document.ts';
import { cleanText } from '#domain/text.ts';
import { translator } from '#server/platform/i18n.ts';
import type { Book, ImageLoader } from '../types.ts';

export interface Picture {
  /** Unique in the book, and valid as an XML id. */
  id: string;
  file: string;
  bytes: Buffer;
  width: number;
  height: number;
}

export const xmlDeclaration = '<?xml version="1.0" encoding="UTF-8"?>\n';
const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const maxSide = 1600;

/** Without the characters that XML forbids. */
export function xmlText(text: string): string {
  return cleanText(text).replace(/[\uFFFE\uFFFF]/g, '');
}

export function escapeXml(text: string): string {
  return xmlText(text).replace(/[&<>"]/g, (character) => entities[character] ?? '');
}

/** EPUB wants whole seconds. */
export function timestampOf(date: Date): string {
  return date.toISOString().replace(/\.\d+Z$/, 'Z');
}

/** The book's pictures by hash, as JPEG, since Word and older e-readers do not show WebP. */
export async function loadPictures(
  { cover, episodes }: Book,
  loadImage: ImageLoader,
): Promise<Map<string, Picture>> {
  const used = episodes.flatMap(({ document }) =>
    document.flatMap((block) => (block.type === 'image' ? block.hash : [])),
  );
  const pictures = new Map<string, Picture>();
  for (const hash of new Set(cover ? [cover, ...used] : used)) {
    const stored = await loadImage(hash);
    if (!stored) continue;
    const { default: sharp } = await import('sharp');
    const { data, info } = await sharp(stored)
      .resize(maxSide, maxSide, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: '#fff' })
      .jpeg({ quality: 88 })
      .toBuffer({ resolveWithObject: true });
    const id = `picture${pictures.size + 1}`;
    pictures.set(hash, { id, file: `${id}.jpg`, bytes: data, width: info.width, height: info.height });
  }
  return pictures;
}

/** A lost picture is noted in its place, and does not stop an author from taking their text out. */
export function captionOf(
  block: ImageBlock,
  picture: Picture | undefined,
  language: Locale,
): string | undefined {
  if (!picture) return translator(language)('files:book.missingPicture');
  return block.aiGenerated ? translator(language)('files:book.aiPicture') : undefined;
}
