import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { day, minute } from '#domain/time.ts';
import { cutConnection, listen, sendJson } from './server.ts';

const secretKey = 'test_sk_local';

/** What a buyer can choose in the window. `lapsing` pays once, and is declined from then on. */
export type Means = 'card' | 'declining' | 'noFunds' | 'lapsing' | 'bank' | 'kakaoPay' | 'virtualAccount';

export interface TossPayment {
  paymentKey: string;
  orderId: string;
  status: string;
  method: string;
  currency: string;
  totalAmount: number;
  balanceAmount: number;
  approvedAt: string | null;
  card: typeof card | null;
  easyPay: { provider: string } | null;
  failure: { code: string; message: string } | null;
}

type Answer = [status: number, body: unknown];
type Body = Partial<
  Record<'paymentKey' | 'orderId' | 'orderName' | 'customerKey' | 'authKey' | 'cancelReason', string>
> &
  Partial<Record<'amount' | 'cancelAmount', number>>;

const card = { issuerCode: '41', number: '43301234****123*' };
const methods: Partial<Record<Means, string>> = {
  bank: '계좌이체',
  kakaoPay: '간편결제',
  virtualAccount: '가상계좌',
};
const refusals: Partial<Record<Means, string>> = {
  declining: 'REJECT_CARD_COMPANY',
  noFunds: 'REJECT_CARD_PAYMENT',
};
const newKey = (prefix: string) => `${prefix}${randomUUID().replaceAll('-', '')}`;
const refuse = (status: number, code: string): Answer => [status, { code, message: code }];
const isOrderId = (orderId = '') => /^[\w-]{6,64}$/.test(orderId);

/** The part of Toss Payments that the shop uses, with its sessions, states, error codes and idempotency keys. */
export async function startFakeToss(now = () => new Date()) {
  const payments = new Map<string, TossPayment & { means: Means; openedAt: number }>();
  const authKeys = new Map<string, { customerKey: string; means: Means }>();
  const billingKeys = new Map<string, { customerKey: string; means: Means; charges: number }>();
  const transactions: { transactionKey: string; orderId: string; status: string; at: number }[] = [];
  const answers = new Map<string, { answer?: Answer; at: number }>();
  const calls: string[] = [];
  /** Each matches the names of calls: confirm, bill, lookup, cancel, issue, delete and transactions. */
  const faults: {
    /** They fail untouched. */
    down?: RegExp;
    /** They take effect, and their answer never comes. */
    loseAnswer?: RegExp;
    /** The card company does not answer. Toss says so, and repeats it under that idempotency key. */
    providerError?: RegExp;
  } = {};
  let delayed: { call: string; arrived: (finish: () => void) => void } | undefined;

  const ofOrder = (orderId?: string) => [...payments.values()].findLast((made) => made.orderId === orderId);
  const isTaken = (orderId?: string) =>
    [...payments.values()].some((made) => made.orderId === orderId && made.approvedAt);

  function record({ orderId, status }: TossPayment) {
    transactions.push({ transactionKey: newKey('txrd_'), orderId, status, at: now().getTime() });
  }

  function open(orderId: string, amount: number, means: Means, currency = 'KRW') {
    const paymentKey = newKey('tviva');
    payments.set(paymentKey, {
      paymentKey,
      orderId,
      status: 'IN_PROGRESS',
      method: methods[means] ?? '카드',
      currency,
      totalAmount: amount,
      balanceAmount: amount,
      approvedAt: null,
      card: methods[means] ? null : card,
      easyPay: means === 'kakaoPay' ? { provider: '카카오페이' } : null,
      failure: null,
      means,
      openedAt: now().getTime(),
    });
    return payments.get(paymentKey)!;
  }

  function approve(payment: TossPayment, code: string | undefined): Answer {
    if (code) {
      Object.assign(payment, { status: 'ABORTED', failure: { code, message: code } });
      return refuse(403, code);
    }
    Object.assign(payment, { status: 'DONE', approvedAt: now().toISOString() });
    record(payment);
    return [200, payment];
  }

  function cancel(payment: TossPayment, amount = payment.balanceAmount): Answer {
    if (payment.status === 'CANCELED') return refuse(400, 'ALREADY_CANCELED_PAYMENT');
    if (!payment.approvedAt && payment.status !== 'WAITING_FOR_DEPOSIT')
      return refuse(403, 'NOT_CANCELABLE_PAYMENT');
    if (amount > payment.balanceAmount) return refuse(403, 'NOT_CANCELABLE_AMOUNT');
    payment.balanceAmount -= amount;
    // It stays partial even when the parts add up to the whole.
    payment.status = amount === payment.totalAmount ? 'CANCELED' : 'PARTIAL_CANCELED';
    record(payment);
    return [200, payment];
  }

  function route(call: string, parts: string[], body: Body, query: URLSearchParams): Answer {
    const time = now().getTime();
    for (const payment of payments.values())
      if (payment.status === 'IN_PROGRESS' && time - payment.openedAt > 10 * minute)
        payment.status = 'EXPIRED';
    if (faults.providerError?.test(call)) return refuse(400, 'PROVIDER_ERROR');

    switch (call) {
      case 'confirm': {
        const payment = payments.get(body.paymentKey ?? '');
        if (!payment || payment.status === 'EXPIRED') return refuse(404, 'NOT_FOUND_PAYMENT_SESSION');
        if (payment.status !== 'IN_PROGRESS') return refuse(400, 'ALREADY_PROCESSED_PAYMENT');
        if (payment.orderId !== body.orderId || payment.totalAmount !== body.amount)
          return refuse(403, 'FORBIDDEN_REQUEST');
        if (isTaken(payment.orderId)) return refuse(400, 'DUPLICATED_ORDER_ID');
        if (payment.means === 'virtualAccount')
          return [200, Object.assign(payment, { status: 'WAITING_FOR_DEPOSIT' })];
        return approve(payment, refusals[payment.means]);
      }
      case 'bill': {
        const key = billingKeys.get(parts[1]!);
        if (!key) return refuse(404, 'NOT_FOUND_BILLING');
        if (key.customerKey !== body.customerKey) return refuse(400, 'NOT_MATCHES_CUSTOMER_KEY');
        if (!isOrderId(body.orderId) || !body.orderName || !body.amount)
          return refuse(400, 'INVALID_REQUEST');
        if (isTaken(body.orderId)) return refuse(400, 'DUPLICATED_ORDER_ID');
        const means = key.charges++ > 0 && key.means === 'lapsing' ? 'declining' : key.means;
        return approve(open(body.orderId!, body.amount, means), refusals[means]);
      }
      case 'lookup': {
        const payment = parts[1] === 'orders' ? ofOrder(parts[2]) : payments.get(parts[1]!);
        return payment ? [200, payment] : refuse(404, 'NOT_FOUND_PAYMENT');
      }
      case 'cancel': {
        const payment = payments.get(parts[1]!);
        if (!body.cancelReason) return refuse(400, 'INVALID_REQUEST');
        return payment ? cancel(payment, body.cancelAmount) : refuse(404, 'NOT_FOUND_PAYMENT');
      }
      case 'issue': {
        const given = authKeys.get(body.authKey ?? '');
        if (!given) return refuse(404, 'NOT_FOUND_BILLING');
        if (given.customerKey !== body.customerKey) return refuse(400, 'NOT_MATCHES_CUSTOMER_KEY');
        authKeys.delete(body.authKey!);
        const billingKey = `${newKey('billing/')}=`;
        billingKeys.set(billingKey, { ...given, charges: 0 });
        return [200, { billingKey, customerKey: given.customerKey, method: '카드', card }];
      }
      case 'delete':
        return billingKeys.delete(parts[1]!) ? [200, undefined] : refuse(400, 'ALREADY_REMOVED_BILLING_KEY');
      case 'transactions': {
        // The dates are Seoul's. A page holds fewer than were asked for, so that a caller has to follow them.
        const [start, end] = ['startDate', 'endDate'].map((name) => Date.parse(`${query.get(name)}+09:00`));
        if (!(start! <= end!)) return refuse(400, 'INVALID_DATE');
        const listed = transactions.filter(({ at }) => at >= start! && at <= end!);
        const from =
          listed.findIndex(({ transactionKey }) => transactionKey === query.get('startingAfter')) + 1;
        return [200, listed.slice(from, from + 3)];
      }
      default:
        return refuse(404, 'NOT_FOUND');
    }
  }

  function nameOf(method: string | undefined, [resource, second, third]: string[]) {
    if (resource === 'transactions') return resource;
    if (resource === 'payments') return method === 'GET' ? 'lookup' : (third ?? second!);
    if (resource !== 'billing') return 'unknown';
    return method === 'DELETE' ? 'delete' : (third ?? 'bill');
  }

  async function handle(request: IncomingMessage, response: ServerResponse) {
    const url = new URL(request.url!, 'http://localhost');
    const parts = url.pathname.split('/').slice(2).map(decodeURIComponent);
    const call = nameOf(request.method, parts);
    const body = JSON.parse((await text(request)) || '{}') as Body;
    const send = (answer: Answer) =>
      faults.loseAnswer?.test(call) ? cutConnection(response) : sendJson(response, ...answer);
    if (request.headers.authorization !== `Basic ${btoa(`${secretKey}:`)}`)
      return send(refuse(401, 'UNAUTHORIZED_KEY'));
    if (faults.down?.test(call)) return send(refuse(500, 'FAILED_INTERNAL_SYSTEM_PROCESSING'));
    calls.push(call);

    const given = request.method === 'POST' && request.headers['idempotency-key'];
    if (given && given.length > 300) return send(refuse(400, 'INVALID_IDEMPOTENCY_KEY'));
    const key = `${url.pathname} ${given}`;
    const first = answers.get(key);
    if (first && now().getTime() - first.at < 15 * day)
      return send(first.answer ?? refuse(409, 'IDEMPOTENT_REQUEST_PROCESSING'));

    const kept: { answer?: Answer; at: number } = { at: now().getTime() };
    if (given) answers.set(key, kept);
    const finish = () => (kept.answer = structuredClone(route(call, parts, body, url.searchParams)));
    if (delayed?.call !== call) return send(finish());
    delayed.arrived(finish);
    delayed = undefined;
    cutConnection(response);
  }

  const server = await listen(handle);

  return {
    env: { TOSS_CLIENT_KEY: 'test_ck_local', TOSS_SECRET_KEY: secretKey, TOSS_BASE_URL: server.origin },
    payments,
    billingKeys,
    /** The name of every call that got through. */
    calls,
    faults,
    close: server.close,
    /** The payments of one of the site's orders that took money. */
    chargesFor: (orderId: string) =>
      [...payments.values()].filter((made) => made.orderId.startsWith(orderId) && made.approvedAt),

    /** The next such call times out while Toss is still at work on it. Gives the function that ends that work. */
    delay: (call: string) => new Promise<() => void>((arrived) => (delayed = { call, arrived })),

    /** What the buyer does in the payment window. It moves no money, and gives what the return address carries. */
    authorise(orderId: string, amount: number, means: Means = 'card', currency?: string) {
      if (!isOrderId(orderId)) throw new Error('INVALID_ORDER_ID');
      return {
        paymentKey: open(orderId, amount, means, currency).paymentKey,
        reference: orderId,
        amount: String(amount),
      };
    },

    /** What they do in the window for billing. Gives the `authKey`. */
    register(customerKey: string, means: Means = 'card') {
      if (!/^[\w=.@-]{2,50}$/.test(customerKey)) throw new Error('INVALID_CUSTOMER_KEY');
      const authKey = `bln_${randomUUID()}`;
      authKeys.set(authKey, { customerKey, means });
      return authKey;
    },

    /** A refund in Toss's own console. */
    cancel,

    /** Sends a webhook, which nothing signs. */
    async notify(siteUrl: string, data: object) {
      const body = JSON.stringify({
        eventType: 'PAYMENT_STATUS_CHANGED',
        createdAt: now().toISOString(),
        data,
      });
      const headers = { 'Content-Type': 'application/json' };
      return (await fetch(`${siteUrl}/api/webhooks/toss`, { method: 'POST', headers, body })).status;
    },
  };
}

export type FakeToss = Awaited<ReturnType<typeof startFakeToss>>;
