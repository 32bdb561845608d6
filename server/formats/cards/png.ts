import { crc32, inflateSync } from 'node:zlib';
import { AppError } from '#server/platform/errors.ts';
import { hasSignature, tooLarge } from '../bytes.ts';
import { cardLimits } from './limits.ts';

export const pngSignature = '\x89PNG\r\n\x1a\n';

export interface Chunk {
  type: string;
  data: Buffer;
  /** With its length, type and checksum. */
  whole: Buffer;
}

const maxChunks = 200_000;
// Base64 adds a third, and some writers wrap its lines.
const maxEncodedBytes = cardLimits.textBytes * 1.5;

export function readChunks(png: Buffer): Chunk[] {
  if (!hasSignature(png, pngSignature)) throw new AppError('files.pngDamaged');
  const chunks: Chunk[] = [];
  for (let at = pngSignature.length; chunks.at(-1)?.type !== 'IEND';) {
    if (at + 12 > png.length) throw new AppError('files.pngTruncated');
    const type = png.toString('latin1', at + 4, at + 8);
    if (!/^[a-z]{4}$/i.test(type) || chunks.length === maxChunks) throw new AppError('files.pngDamaged');
    const end = at + 12 + png.readUInt32BE(at);
    if (end > png.length) throw new AppError('files.pngTruncated');
    // Card editors are careless with their own chunks' checksums, so only the picture's are checked.
    const isCritical = /^[A-Z]/.test(type) && type !== 'IEND';
    if (isCritical && crc32(png.subarray(at + 4, end - 4)) !== png.readUInt32BE(end - 4)) {
      throw new AppError('files.pngDamaged');
    }
    chunks.push({ type, data: png.subarray(at + 8, end - 4), whole: png.subarray(at, end) });
    at = end;
  }
  if (!['IHDR', 'IDAT'].every((type) => chunks.some((chunk) => chunk.type === type)))
    throw new AppError('files.pngDamaged');
  return chunks;
}

export function writePng(chunks: Chunk[]): Buffer {
  return Buffer.concat([Buffer.from(pngSignature, 'latin1'), ...chunks.map((chunk) => chunk.whole)]);
}

/** A text chunk's keyword, in lower case. */
export function keywordOf({ type, data }: Chunk): string | undefined {
  if (!['tEXt', 'zTXt', 'iTXt'].includes(type)) return undefined;
  return data.toString('latin1', 0, Math.max(0, data.subarray(0, 80).indexOf(0))).toLowerCase();
}

function inflate(packed: Buffer): Buffer {
  try {
    return inflateSync(packed, { maxOutputLength: maxEncodedBytes });
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge('files.cardTextTooLarge', cardLimits.textBytes);
    throw new AppError('files.cardDamaged');
  }
}

function contentOf({ type, data }: Chunk): Buffer {
  const body = data.subarray(data.indexOf(0) + 1);
  if (type === 'tEXt') return body;
  if (type === 'zTXt') return inflate(body.subarray(1));
  // After its two flags, iTXt has a language tag and a translated keyword.
  const text = body.subarray(body.indexOf(0, body.indexOf(0, 2) + 1) + 1);
  return body[0] === 1 ? inflate(text) : text;
}

/** The JSON in a card's chunk. A few writers leave out the base64. */
export function readCardChunk(chunk: Chunk): Buffer {
  const content = contentOf(chunk);
  if (content.length > maxEncodedBytes) throw tooLarge('files.cardTextTooLarge', cardLimits.textBytes);
  const text = content.toString('latin1');
  return /^\s*\{/.test(text) ? content : Buffer.from(text, 'base64');
}

export function cardChunk(keyword: string, json: Buffer): Chunk {
  const data = Buffer.from(`${keyword}\0${json.toString('base64')}`, 'latin1');
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from('tEXt'), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return { type: 'tEXt', data, whole };
}
