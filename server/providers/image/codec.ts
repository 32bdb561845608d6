import { ProviderFailure } from '../failure.ts';

const formats = ['png', 'jpeg', 'webp'];
const limitInputPixels = 25_000_000;

/** Decodes every pixel, so that a truncated or disguised file fails here. sharp is loaded on first use. */
export async function recode(image: Buffer, to: 'png' | 'jpeg'): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  try {
    const source = sharp(image, { limitInputPixels });
    if (!formats.includes((await source.metadata()).format)) throw new Error('Unsupported format');
    return await (
      to === 'png' ? source.png() : source.flatten({ background: '#fff' }).jpeg({ quality: 92 })
    ).toBuffer();
  } catch {
    throw new ProviderFailure('invalid', 'The file is not a PNG, JPEG or WebP picture.');
  }
}
