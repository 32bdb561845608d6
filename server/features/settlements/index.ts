export { hasPayoutAccount } from './payout-account.ts';
export { unpaidWon } from './waivers.ts';
