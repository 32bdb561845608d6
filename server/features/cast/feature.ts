import type { Feature } from '#server/platform/feature.ts';
import { personaAudience } from './audience.ts';
import { followAges, followCharacters, followNovels, followPublishing } from './listeners.ts';
import { personalData } from './personal-data.ts';
import { seedCasts } from './seed.ts';
import { relationshipUndo } from './relationships.ts';

export const castFeature: Feature = {
  undoKinds: [relationshipUndo],
  imageScopes: { cast: personaAudience },
  listeners: [followAges, followCharacters, followNovels, followPublishing],
  seed: seedCasts,
  personalData,
};
