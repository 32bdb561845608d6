export { listPrices } from './admin/prices.ts';
export { listPlans, planOf } from './plans/plan-of.ts';
export { planChanged } from './plans/subscription.ts';
export { cancelOrder } from './shop/settle.ts';
export { receivePaymentEvent } from './shop/webhook.ts';
export { listTiers, type ModelTier } from './tiers/list.ts';
export { balanceOf, walletBalance } from './wallet/balance.ts';
export { grant, granted, type Granted } from './wallet/grant.ts';
export { history, historyFilter, historyPage } from './wallet/history.ts';
export { adoptHold, paid, settle, settleEach } from './wallet/paid.ts';
export { isPaying } from './wallet/paying.ts';
export { quote, quoteOutput, type Priced } from './wallet/quote.ts';
export {
  confirmTotal,
  findHold,
  lastHoldFor,
  payment,
  reserve,
  type Charge,
  type Hold,
  type Payment,
} from './wallet/reserve.ts';
export { refundSpend, wonPaidFor, wonSpentOn } from './wallet/spends.ts';
