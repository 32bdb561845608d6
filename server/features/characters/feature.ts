import type { Feature } from '#server/platform/feature.ts';
import { forgetOldVisitors } from './catalogue/popularity.ts';
import { creation } from './creation/create.ts';
import { imageAudience } from './portraits/audience.ts';
import { seedCharacters } from './seed.ts';

export const charactersFeature: Feature = {
  jobs: [creation.job],
  schedules: [forgetOldVisitors],
  imageScopes: { characters: imageAudience },
  seed: seedCharacters,
};
