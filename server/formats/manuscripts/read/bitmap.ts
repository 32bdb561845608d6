import { decode } from 'bmp-ts';
import { hasSignature } from '../../bytes.ts';

/** How many pixels a BMP declares. Undefined for anything else. */
export function bitmapPixels(bytes: Buffer): number | undefined {
  if (!hasSignature(bytes, 'BM') || bytes.length < 26) return undefined;
  return Math.abs(bytes.readInt32LE(18) * bytes.readInt32LE(22));
}

/** 한글 keeps a pasted picture as BMP, which sharp does not read. Undefined for a damaged one. */
export async function bitmapAsPng(bytes: Buffer): Promise<Buffer | undefined> {
  const { default: sharp } = await import('sharp');
  try {
    const { data, width, height } = decode(bytes, { toRGBA: true });
    // The fourth byte is padding in all but a few bitmaps.
    return await sharp(data, { raw: { width, height, channels: 4 } })
      .removeAlpha()
      .png()
      .toBuffer();
  } catch {
    return undefined;
  }
}
