import type { Feature } from '#server/platform/feature.ts';
import { warnOfExpiry } from './expiring-bonuses.ts';
import { onPublishing, tellFollowers } from './new-episodes.ts';

export const alertsFeature: Feature = {
  jobs: [tellFollowers],
  schedules: [warnOfExpiry],
  listeners: [onPublishing],
};
