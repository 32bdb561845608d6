import type { Feature } from '#server/platform/feature.ts';
import { personalData } from './personal-data.ts';
import { orderChecks } from './shop/audit.ts';
import { collectShortfalls, prunePaymentEvents, reconcileOrders } from './shop/jobs.ts';
import { reconcileReversals } from './shop/webhook.ts';
import { subscriptionChecks } from './subscriptions/audit.ts';
import { renewSubscriptions } from './subscriptions/renew.ts';
import { announcePrices, priceMail } from './subscriptions/reprice.ts';
import { ledgerChecks } from './wallet/audit.ts';
import { warnOfExpiry } from './wallet/expiry-notices.ts';
import { expireLots, releaseAbandonedHolds, releaseStrayHolds } from './wallet/jobs.ts';

export const billingFeature: Feature = {
  jobs: [priceMail],
  schedules: [
    releaseAbandonedHolds,
    releaseStrayHolds,
    expireLots,
    warnOfExpiry,
    reconcileOrders,
    reconcileReversals,
    collectShortfalls,
    prunePaymentEvents,
    announcePrices,
    renewSubscriptions,
  ],
  auditChecks: [...ledgerChecks, ...orderChecks, ...subscriptionChecks],
  personalData,
};
