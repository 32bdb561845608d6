export { balanceOf, walletBalance } from './balance.ts';
export { grant, granted, type Granted } from './grant.ts';
export { history, historyFilter, historyPage } from './history.ts';
export { adoptHold, paid, settle } from './paid.ts';
export { isPaying } from './paying.ts';
export { quote, quoteOutput, type Priced } from './quote.ts';
export { isUntouched, restoreGrant, revokeGrant } from './revoke.ts';
export { refundSpend, wonPaidFor, wonSpentOn } from './spends.ts';
export {
  confirmTotal,
  findHold,
  lastHoldFor,
  payment,
  reserve,
  type Charge,
  type Hold,
  type Payment,
} from './reserve.ts';
