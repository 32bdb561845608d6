import type { Feature } from '#server/platform/feature.ts';
import { personalData } from './personal-data.ts';
import { inspectPicture, inspectPictures } from './pictures/inspect.ts';
import { inspectionAudience } from './pictures/judge.ts';

export const moderationFeature: Feature = {
  jobs: [inspectPicture],
  schedules: [inspectPictures],
  imageScopes: { inspection: inspectionAudience },
  personalData,
};
