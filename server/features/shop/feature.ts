import type { Feature } from '#server/platform/feature.ts';
import { orderChecks } from './audit.ts';
import { collectShortfalls, prunePaymentEvents, reconcileOrders } from './jobs.ts';
import { personalData } from './personal-data.ts';

export const shopFeature: Feature = {
  schedules: [reconcileOrders, collectShortfalls, prunePaymentEvents],
  auditChecks: orderChecks,
  personalData,
};
