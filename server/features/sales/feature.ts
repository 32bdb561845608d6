import type { Feature } from '#server/platform/feature.ts';
import { saleChecks } from './audit.ts';
import { personalData } from './personal-data.ts';
import { confirmSettlements } from './settlements.ts';

export const salesFeature: Feature = {
  schedules: [confirmSettlements],
  auditChecks: saleChecks,
  personalData,
};
