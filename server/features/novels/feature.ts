import type { Feature } from '#server/platform/feature.ts';
import { coverAudience } from './cover-audience.ts';
import { personalData } from './personal-data.ts';
import { releaseNovelPictures } from './release-pictures.ts';

export const novelsFeature: Feature = {
  schedules: [releaseNovelPictures],
  imageScopes: { covers: coverAudience },
  personalData,
};
