export { hasPayoutAccount } from './settlements/payout-account.ts';
export { unpaidWon } from './settlements/waivers.ts';
