import type { Feature } from '#server/platform/feature.ts';
import { countChecks } from './audit.ts';
import { imageAudience } from './image-audience.ts';
import { personalData } from './personal-data.ts';

export const readingFeature: Feature = {
  auditChecks: countChecks,
  imageScopes: { episodes: imageAudience },
  personalData,
};
