import { bankAccount } from '#tests/support/settlements.ts';
import { password } from '#tests/support/site.ts';
import { admins, everyone, members, owner, self, type Rights } from '../rules.ts';
import { newId } from '../scene.ts';
import * as the from '../things/money.ts';
import { novel, othersNovel, othersPaidEpisode } from '../things/novels.ts';

const requestId = newId;

export const wallet: Rights<'wallet'> = {
  balance: [members],
  history: [members, {}],
  standingQuotes: [members],
  askAgain: [members, { entryPoint: 'chat-turn' }],
};

export const shop: Rights<'shop'> = {
  catalogue: [members],
  till: [members],
  checkout: [members, { requestId, packageId: the.packageId }],
  pay: [owner, { orderId: the.openOrder, method: 'card' }],
  prepare: [owner, { orderId: the.openOrder }],
  confirm: [owner, { orderId: the.paidOrder }],
  cancel: [owner, { orderId: the.openOrder }],
  order: [owner, { orderId: the.paidOrder }],
  payments: [members, {}],
  refund: [owner, { orderId: the.paidOrder }],
  startCardSetup: [self],
  saveCard: [self, { reference: 'card' }],
  removeCard: [members],
};

export const subscriptions: Rights<'subscriptions'> = {
  overview: [everyone],
  checkout: [self, { requestId, tier: 'pro' }],
  retry: [self, { requestId }, { given: the.unpaidSubscription }],
  cancel: [self, undefined, { given: the.subscription }],
  resume: [self, undefined, { given: the.endingSubscription }],
  switchToFree: [self, undefined, { given: the.subscription }],
};

export const sales: Rights<'sales'> = {
  offer: [members, { novelId: othersNovel }],
  buy: [self, { requestId, novelId: othersNovel, episodeIds: [othersPaidEpisode] }],
  usePass: [self, { episodeId: the.episodeWithPass }],
  purchases: [members, {}],
  list: [admins, {}, { given: the.sale }],
  refund: [admins, { purchaseId: the.sale, reason: '중복 구매' }],
};

export const tips: Rights<'tips'> = {
  offer: [members, { novelId: othersNovel }],
  send: [self, { requestId, novelId: othersNovel, amount: 100 }, { given: the.boughtCash }],
  received: [members, {}],
  list: [admins, {}, { given: the.tip }],
  refund: [admins, { tipId: the.tip, reason: '잘못 보냄' }],
};

export const statistics: Rights<'statistics'> = {
  novels: [members],
  characters: [members, {}],
  dashboard: [owner, { novelId: novel }],
  growth: [admins, {}],
  overview: [admins, {}],
};

export const settlements: Rights<'settlements'> = {
  rows: [members, {}],
  statements: [members],
  payoutAccount: [members],
  savePayoutAccount: [self, { ...bankAccount, currentPassword: password }],
  workbook: [self, {}, { given: the.sale }],
  admin: {
    months: [admins],
    royalties: [admins],
    setRoyalties: [admins, { creator: 5, author: 15 }],
    close: [admins, { month: the.endedMonth }],
    statements: [admins, { month: '2031-01' }],
    revealPayee: [admins, { statementId: the.statement }],
    recordTransfer: [admins, { statementId: the.statement, reference: '이체 1' }],
    workbook: [admins, {}, { given: the.sale }],
  },
};
