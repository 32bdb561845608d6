const size = { width: 1000, height: 1400 };

// The letters are strokes, since a server may have no fonts. People stand at the foot of a picture, and the
// age badge takes the top right.
const mark = `<svg xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}">
  <g transform="translate(90 60)">
    <rect width="180" height="130" rx="34" fill="#f3eeff"/>
    <path d="M42 96L71 34L100 96M53 76H89M134 34V96" fill="none" stroke="#6a3fd0" stroke-width="14" stroke-linecap="round" stroke-linejoin="round"/>
  </g>
</svg>`;

/** Crops to a cover's shape and draws the AI label in, so that it shows wherever the cover goes. */
export async function markedCover(image: Buffer): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  return sharp(image)
    .resize(size)
    .composite([{ input: Buffer.from(mark) }])
    .png({ compressionLevel: 1 })
    .toBuffer();
}
