import type { Feature } from '#server/platform/feature.ts';
import { orderChecks } from './audit.ts';
import { collectShortfalls, prunePaymentEvents, reconcileOrders } from './jobs.ts';
import { personalData } from './personal-data.ts';
import { reconcileReversals } from './webhook.ts';

export const shopFeature: Feature = {
  schedules: [reconcileOrders, reconcileReversals, collectShortfalls, prunePaymentEvents],
  auditChecks: orderChecks,
  personalData,
};
