import type { Feature } from '#server/platform/feature.ts';
import { onPublishing, tellFollowers } from './new-episodes.ts';
import { personalData } from './personal-data.ts';

export const alertsFeature: Feature = {
  jobs: [tellFollowers],
  listeners: [onPublishing],
  personalData,
};
