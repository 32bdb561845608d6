export { checkouts, findOrder, insertOrder } from './checkout.ts';
export { openProvider } from './gateway.ts';
export { forEachDue } from './jobs.ts';
export { updateOrder, withOrder, type Order } from './order.ts';
export { chargeSavedCard } from './pay.ts';
export { refundOrder } from './refund.ts';
export { cancelOrder } from './settle.ts';
export { orderView } from './views.ts';
export { receivePaymentEvent } from './webhook.ts';
