export { royaltyRates } from './royalties/rates.ts';
export { recordRoyalty, takeBackRoyalty, type Earner } from './royalties/turns.ts';
export { purchaseChanged } from './sales/buy.ts';
export { hasPayoutAccount } from './settlements/payout-account.ts';
export { unpaidWon } from './settlements/waivers.ts';
export { countVisitor } from './statistics/visitors.ts';
