import type { Region } from '#domain/base/images.ts';

interface Size {
  width: number;
  height: number;
}

export async function sizeOf(image: Buffer): Promise<Size> {
  const { default: sharp } = await import('sharp');
  return sharp(image).metadata();
}

/** A black PNG of the picture's size, white in each region. */
export async function maskOf({ width, height }: Size, regions: Region[]): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const pixels = Buffer.alloc(width * height);
  const scaled = (share: number, side: number): number => Math.min(side, Math.round(share * side));
  for (const region of regions) {
    const [left, right] = [scaled(region.x, width), scaled(region.x + region.width, width)];
    for (let row = scaled(region.y, height); row < scaled(region.y + region.height, height); row++)
      pixels.fill(255, row * width + left, row * width + right);
  }
  return sharp(pixels, { raw: { width, height, channels: 1 } })
    .png()
    .toBuffer();
}
