import type { Feature } from '#server/platform/feature.ts';
import { entryUndo } from './cards/edit.ts';
import { pruneStagedCards, stagedImageAudience } from './cards/stage.ts';
import { personaAudience } from './cast/audience.ts';
import { followNovels, followPublishing } from './cast/changes.ts';
import { relationshipUndo } from './cast/relationships.ts';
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
  jobs: [creation.job, keeping.job, settingsGeneration.job, imageGeneration.job],
  schedules: [releasePortraits, forgetOldVisitors, pruneStagedCards],
  listeners: [followNovels, followPublishing],
  undoKinds: [settingsUndo, entryUndo, relationshipUndo],
  imageScopes: { characters: imageAudience, cards: stagedImageAudience, cast: personaAudience },
  seed: seedCharacters,
  personalData,
};
