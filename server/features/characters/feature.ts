import type { Feature } from '#server/platform/feature.ts';
import { creation } from './create.ts';
import { imageAudience } from './image-audience.ts';
import { seedCharacters } from './seed.ts';

export const charactersFeature: Feature = {
  jobs: [creation.job],
  imageScopes: { characters: imageAudience },
  seed: seedCharacters,
};
