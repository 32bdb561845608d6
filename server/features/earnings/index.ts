export { royaltyRates } from './royalties/rates.ts';
export { recordRoyalty, takeBackRoyalty, type Earner } from './royalties/turns.ts';
export { hasPayoutAccount } from './settlements/payout-account.ts';
export { unpaidWon } from './settlements/waivers.ts';
