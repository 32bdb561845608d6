export interface PictureHeader {
  format: string;
  pixels: number;
}

/** SVG is left out, since it is a program as much as a picture. */
const formats = ['png', 'jpeg', 'webp', 'gif', 'heif', 'tiff'];

/** What a picture declares, so that a huge one is refused without being decoded. Undefined for anything else. */
export async function readPictureHeader(bytes: Uint8Array): Promise<PictureHeader | undefined> {
  const { default: sharp } = await import('sharp');
  try {
    const { format, width, height } = await sharp(bytes, { limitInputPixels: false }).metadata();
    return formats.includes(format) ? { format, pixels: width * height } : undefined;
  } catch {
    return undefined;
  }
}
