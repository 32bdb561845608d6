import type { Feature } from '#server/platform/feature.ts';
import { forgetOldVisitors } from './catalogue/popularity.ts';
import { creation } from './creation/create.ts';
import { keeping } from './creation/keep.ts';
import { settingsUndo } from './editing/choose.ts';
import { settingsGeneration } from './editing/regenerate.ts';
import { personalData } from './personal-data.ts';
import { imageAudience } from './portraits/audience.ts';
import { imageGeneration } from './portraits/draw.ts';
import { releasePortraits } from './portraits/release.ts';
import { seedCharacters } from './seed.ts';

export const charactersFeature: Feature = {
  undoKinds: [settingsUndo],
  jobs: [creation.job, keeping.job, settingsGeneration.job, imageGeneration.job],
  schedules: [releasePortraits, forgetOldVisitors],
  imageScopes: { characters: imageAudience },
  seed: seedCharacters,
  personalData,
};
