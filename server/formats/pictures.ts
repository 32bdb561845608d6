import { hasSignature } from './bytes.ts';

type PictureKind = 'png' | 'jpeg' | 'webp' | 'gif' | 'heif';

export const pngSignature = '\x89PNG\r\n\x1a\n';

export function pictureKind(bytes: Buffer): PictureKind | undefined {
  if (hasSignature(bytes, pngSignature)) return 'png';
  if (hasSignature(bytes, '\xff\xd8\xff')) return 'jpeg';
  if (hasSignature(bytes, 'RIFF') && hasSignature(bytes, 'WEBP', 8)) return 'webp';
  if (hasSignature(bytes, 'GIF87a') || hasSignature(bytes, 'GIF89a')) return 'gif';
  return ['avif', 'heic', 'mif1'].some((brand) => hasSignature(bytes, `ftyp${brand}`, 4))
    ? 'heif'
    : undefined;
}

function jpegPixels(bytes: Buffer): number | undefined {
  for (let at = 2; at + 9 <= bytes.length && bytes[at] === 0xff;) {
    const marker = bytes.readUInt8(at + 1);
    const isFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (isFrame) return bytes.readUInt16BE(at + 5) * bytes.readUInt16BE(at + 7);
    at += marker === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
  return undefined;
}

function webpPixels(bytes: Buffer): number {
  if (hasSignature(bytes, 'VP8X', 12)) return (bytes.readUIntLE(24, 3) + 1) * (bytes.readUIntLE(27, 3) + 1);
  if (hasSignature(bytes, 'VP8 ', 12))
    return (bytes.readUInt16LE(26) & 0x3fff) * (bytes.readUInt16LE(28) & 0x3fff);
  const sides = bytes.readUInt32LE(21);
  return ((sides & 0x3fff) + 1) * (((sides >> 14) & 0x3fff) + 1);
}

/** The size that a picture's header declares, so that a huge one is refused without being decoded. */
export function pixelCount(bytes: Buffer): number | undefined {
  if (bytes.length < 30) return undefined;
  switch (pictureKind(bytes)) {
    case 'png':
      return bytes.readUInt32BE(16) * bytes.readUInt32BE(20);
    case 'jpeg':
      return jpegPixels(bytes);
    case 'webp':
      return webpPixels(bytes);
    case 'gif':
      return bytes.readUInt16LE(6) * bytes.readUInt16LE(8);
    case 'heif': {
      const at = bytes.subarray(0, -16).indexOf('ispe');
      return at < 0 ? undefined : bytes.readUInt32BE(at + 8) * bytes.readUInt32BE(at + 12);
    }
    default:
      return undefined;
  }
}
