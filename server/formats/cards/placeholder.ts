const plain = { width: 448, height: 512, channels: 3, background: '#f7aebd' } as const;

/** A PNG card needs a picture, so a character without a portrait gets a plain one. */
export async function placeholder(): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  return sharp({ create: plain }).png().toBuffer();
}

/** Judged by its pixels, since another app may have saved it again, or put a real portrait in its place. */
export async function isPlaceholder(image: Buffer, pixels: number): Promise<boolean> {
  if (pixels !== plain.width * plain.height) return false;
  const { default: sharp } = await import('sharp');
  const rgb = await sharp(image)
    .removeAlpha()
    .raw()
    .toBuffer()
    .catch(() => undefined);
  return rgb?.equals(Buffer.alloc(pixels * plain.channels, plain.background.slice(1), 'hex')) ?? false;
}
