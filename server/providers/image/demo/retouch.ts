import type { Sharp } from 'sharp';
import { firstNamed, pick } from '../sketch/choose.ts';
import { colourWords } from '../sketch/keywords.ts';
import { readMood, scatter, sparkle } from '../sketch/mood.ts';
import { colours, svg, type Colour } from '../sketch/paint.ts';

function namedColour(prompt: string): Colour | undefined {
  return firstNamed(prompt.normalize('NFKC'), colourWords);
}

/** Changes the light and the weather round the subject. The middle, where the face is, stays as it was. */
export async function changeMood(image: Sharp, prompt: string): Promise<Sharp> {
  const { width, height } = await image.metadata();
  const mood = readMood(prompt);
  const colour = namedColour(prompt);
  const light = colour ? colours[colour].clothes : mood.sky[0];
  const overlay = `<linearGradient id="light" x2="0" y2="1"><stop stop-color="${light}" stop-opacity=".9"/><stop offset=".6" stop-color="${light}" stop-opacity=".6"/><stop offset=".9" stop-color="${light}" stop-opacity=".1"/></linearGradient>
    <radialGradient id="fade" cy=".44" r=".58"><stop offset=".58" stop-color="#000"/><stop offset=".8" stop-color="#fff"/></radialGradient>
    <mask id="around"><rect width="${width}" height="${height}" fill="url(#fade)"/></mask>
    <g mask="url(#around)"><rect width="${width}" height="${height}" fill="url(#light)"/>${scatter(mood, prompt, width, height)}</g>`;
  return image.composite([{ input: svg(width, height, overlay) }]);
}

/** Paints the white part of the mask in the colour that the prompt names, with a pattern that shows on any ground. */
export async function paintRegion(image: Sharp, mask: Sharp, prompt: string): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  const { width, height } = await image.metadata();
  const colour =
    namedColour(prompt) ?? pick<Colour>(prompt, 'paint', ['pink', 'blue', 'gold', 'green', 'purple', 'red']);
  const paint = `<pattern id="stars" width="72" height="72" patternUnits="userSpaceOnUse">
      <g transform="translate(18 18) scale(.8)">${sparkle}</g><circle cx="54" cy="54" r="4" opacity=".3"/>
    </pattern>
    <rect width="${width}" height="${height}" fill="${colours[colour].clothes}" opacity=".7"/>
    <rect width="${width}" height="${height}" fill="url(#stars)"/>`;
  const [pixels, coverage] = await Promise.all([
    sharp(svg(width, height, paint))
      .ensureAlpha()
      .raw()
      .toBuffer(),
    mask.resize(width, height, { fit: 'fill' }).flatten({ background: '#000' }).greyscale().raw().toBuffer(),
  ]);
  coverage.forEach((level, index) => {
    if (level < 128) pixels[index * 4 + 3] = 0;
  });
  return image.composite([{ input: pixels, raw: { width, height, channels: 4 } }]);
}
