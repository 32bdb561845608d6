export { hasPayoutAccount } from './payout-account.ts';
