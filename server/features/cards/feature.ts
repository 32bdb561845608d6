import type { Feature } from '#server/platform/feature.ts';
import { personalData } from './personal-data.ts';
import { pruneStagedCards, stagedImageAudience } from './stage.ts';
import { entryUndo } from './edit.ts';

export const cardsFeature: Feature = {
  undoKinds: [entryUndo],
  schedules: [pruneStagedCards],
  imageScopes: { cards: stagedImageAudience },
  personalData,
};
