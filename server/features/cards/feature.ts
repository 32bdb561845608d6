import type { Feature } from '#server/platform/feature.ts';
import { pruneStagedCards, stagedImageAudience } from './stage.ts';

export const cardsFeature: Feature = {
  schedules: [pruneStagedCards],
  imageScopes: { cards: stagedImageAudience },
};
