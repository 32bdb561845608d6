import type { Feature } from '#server/platform/feature.ts';
import { statementChecks } from './audit.ts';
import { forgetPayees, personalData } from './personal-data.ts';

export const settlementsFeature: Feature = {
  schedules: [forgetPayees],
  auditChecks: statementChecks,
  personalData,
};
