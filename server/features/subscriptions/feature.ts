import type { Feature } from '#server/platform/feature.ts';
import { subscriptionChecks } from './audit.ts';
import { personalData } from './personal-data.ts';
import { renewSubscriptions } from './renew.ts';

export const subscriptionsFeature: Feature = {
  schedules: [renewSubscriptions],
  auditChecks: subscriptionChecks,
  personalData,
};
