import type { Feature } from '#server/platform/feature.ts';
import { personalData } from './personal-data.ts';
import { pruneStagedCards, stagedImageAudience } from './stage.ts';

export const cardsFeature: Feature = {
  schedules: [pruneStagedCards],
  imageScopes: { cards: stagedImageAudience },
  personalData,
};
