import type { Feature } from '#server/platform/feature.ts';
import { forgetPayees, personalData } from './personal-data.ts';
import { royaltyChecks, sumRoyaltyDays } from './royalties/turns.ts';
import { saleChecks } from './sales/audit.ts';
import { announcePasses } from './sales/passes.ts';
import { confirmSettlements } from './sales/settlements.ts';
import { statementChecks } from './settlements/audit.ts';
import { foldSettlementSums, sumCheck } from './settlements/sums.ts';
import { storeDailyFigures } from './statistics/daily-figures.ts';
import { storeDailySteps } from './statistics/daily-steps.ts';
import { storeVisitors } from './statistics/visitors.ts';
import { tipChecks } from './tips/audit.ts';

export const earningsFeature: Feature = {
  schedules: [
    announcePasses,
    sumRoyaltyDays,
    confirmSettlements,
    foldSettlementSums,
    forgetPayees,
    storeDailyFigures,
    storeDailySteps,
    storeVisitors,
  ],
  auditChecks: [...saleChecks, ...tipChecks, ...royaltyChecks, ...statementChecks, sumCheck],
  personalData,
};
