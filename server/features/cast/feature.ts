import type { Feature } from '#server/platform/feature.ts';
import { personaAudience } from './audience.ts';
import { followCharacters, followNovels, followPublishing } from './listeners.ts';
import { personalData } from './personal-data.ts';
import { seedCasts } from './seed.ts';

export const castFeature: Feature = {
  imageScopes: { cast: personaAudience },
  listeners: [followCharacters, followNovels, followPublishing],
  seed: seedCasts,
  personalData,
};
