import type { Feature } from '#server/platform/feature.ts';
import { ledgerChecks } from './audit.ts';
import { warnOfExpiry } from './expiry-notices.ts';
import { expireLots, releaseAbandonedHolds, releaseStrayHolds } from './jobs.ts';
import { personalData } from './personal-data.ts';

export const walletFeature: Feature = {
  schedules: [releaseAbandonedHolds, releaseStrayHolds, expireLots, warnOfExpiry],
  auditChecks: ledgerChecks,
  personalData,
};
