import { z } from 'zod';
import { appearanceStyles, genders } from '#domain/characters/vocabulary.ts';
import { voiceNames, type Voice } from '#domain/characters/voice.ts';
import { readImage, storeDrawnImage } from '#server/features/base/index.ts';
import type { Services } from '#server/platform/context.ts';
import { sketchPortrait } from '#server/providers/image/index.ts';

export const sketchInput = z.object({
  voice: z.enum(voiceNames),
  gender: z.enum(genders),
  style: z.enum(appearanceStyles),
});

const colours: Record<Voice, [hair: string, clothes: string]> = {
  warm: ['brown', 'green'],
  bright: ['orange', 'yellow'],
  prickly: ['black', 'purple'],
  cool: ['navy', 'blue'],
  playful: ['pink', 'white'],
  bold: ['red', 'black'],
};

/** A sample face for the wizard's preview, as base64 WebP. Each is drawn once, at no cost. */
export async function sketchOf(
  services: Services,
  { voice, gender, style }: z.output<typeof sketchInput>,
): Promise<string> {
  const key = `sketches/${voice}-${gender}-${style}.webp`;
  const ready = await services.files.get(key);
  if (ready) return ready.toString('base64');
  const [hair, clothes] = colours[voice];
  const image = await sketchPortrait({
    seed: `${voice}-${gender}`,
    gender,
    age: 25,
    hair,
    eyes: '',
    skin: '',
    clothes: `${clothes} ${style}`,
    features: '',
  });
  const sketch = (await readImage(services, (await storeDrawnImage(services, image)).hash, 640)) ?? image;
  await services.files.put(key, sketch);
  return sketch.toString('base64');
}
