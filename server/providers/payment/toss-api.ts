// Toss Payments' HTTP API. A path or an answer can hold a billing key, so no error here quotes either.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Decline } from '#domain/billing/orders.ts';
import { after, day, hour, second } from '#domain/time.ts';
import type { TossSettings } from './types.ts';

export class TossRefusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
  ) {
    super(`Toss Payments answered HTTP ${status} ${code}`.trim());
  }
}

const card = z.object({ issuerCode: z.string().nullish(), number: z.string().nullish() }).nullish();

const tossPayment = z.object({
  paymentKey: z.string(),
  orderId: z.string(),
  status: z.string(),
  currency: z.string(),
  totalAmount: z.number(),
  balanceAmount: z.number(),
  approvedAt: z.string().nullish(),
  card,
  easyPay: z.object({ provider: z.string() }).nullish(),
  failure: z.object({ code: z.string() }).nullish(),
});
export type TossPayment = z.output<typeof tossPayment>;

const billing = z.object({ billingKey: z.string(), customerKey: z.string(), card });
const transactions = z.array(
  z.object({ transactionKey: z.string(), orderId: z.string(), status: z.string() }),
);
const refusal = z.object({ code: z.string().regex(/^\w{1,100}$/) });

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const issuers: Partial<Record<string, string>> = {
  11: '국민',
  15: '카카오뱅크',
  21: '하나',
  24: '토스뱅크',
  31: 'BC',
  33: '우리',
  41: '신한',
  51: '삼성',
  61: '현대',
  71: '롯데',
  91: '농협',
  W1: '우리',
};

/** Null for a bank transfer. Toss masks some of the last four digits too. */
export function labelOf({ card, easyPay }: Pick<TossPayment, 'card' | 'easyPay'>): string | null {
  if (easyPay) return easyPay.provider;
  return card ? `${issuers[card.issuerCode ?? ''] ?? 'CARD'} ${card.number?.slice(-4) ?? ''}`.trim() : null;
}

/** Trouble at Toss or behind it, or a request that is already under way. Neither says what became of the money. */
const inconclusive =
  /^(PROVIDER_ERROR|CARD_PROCESSING_ERROR|COMMON_ERROR|FAILED_|UNKNOWN_|ALREADY_(PROCESS|COMPLETED)|DUPLICATED_|IDEMPOTENT_|FORBIDDEN_CONSECUTIVE|INVALID_API_KEY)/;

/** Toss has turned the request down, and will not act on it later. */
export function isFinal(error: unknown): error is TossRefusal {
  if (!(error instanceof TossRefusal) || !error.code) return false;
  return [400, 403, 404].includes(error.status) && !inconclusive.test(error.code);
}

const declinesByCode: Partial<Record<string, Decline>> = {
  REJECT_CARD_PAYMENT: 'insufficientFunds',
  REJECT_ACCOUNT_PAYMENT: 'insufficientFunds',
  INVALID_CARD_EXPIRATION: 'expiredCard',
  NOT_FOUND_PAYMENT_SESSION: 'windowExpired',
};

/** Null when the buyer and their card were not the cause. */
export function declineFor(code: string): Decline | null {
  return inconclusive.test(code) ? null : (declinesByCode[code] ?? 'declined');
}

interface Order {
  orderId: string;
  amount: number;
}

export interface TossApi {
  /** These two move money. Sent again, they give their first answer. */
  confirm(paymentKey: string, order: Order): Promise<TossPayment>;
  bill(billingKey: string, order: Order & { customerKey: string }): Promise<TossPayment>;
  byKey(paymentKey: string): Promise<TossPayment>;
  byOrder(orderId: string): Promise<TossPayment | null>;
  /** All that is left of it. */
  cancel(paymentKey: string): Promise<TossPayment>;
  issueKey(authKey: string, customerKey: string): Promise<z.output<typeof billing>>;
  deleteKey(billingKey: string): Promise<unknown>;
  transactions(since: Date, until: Date): Promise<z.output<typeof transactions>>;
}

// Toss allows itself a minute for a charge or a list.
const slowMs = 65 * second;
const pageSize = 1000;
const spanMs = 7 * day;

const inSeoul = (time: Date): string =>
  after(time, 9 * hour)
    .toISOString()
    .slice(0, 19);

export function connectToss({ secretKey, baseUrl = 'https://api.tosspayments.com' }: TossSettings): TossApi {
  async function call<Answer>(
    method: string,
    path: string,
    shape: z.ZodType<Answer>,
    {
      body,
      key,
      timeoutMs = body ? slowMs : 20 * second,
    }: { body?: object; key?: string; timeoutMs?: number } = {},
  ): Promise<Answer> {
    const response = await fetch(`${baseUrl.replace(/\/$/, '')}/v1/${path}`, {
      method,
      headers: {
        Authorization: `Basic ${btoa(`${secretKey}:`)}`,
        ...(body && { 'Content-Type': 'application/json' }),
        ...(key && { 'Idempotency-Key': key }),
      },
      body: body && JSON.stringify(body),
      redirect: 'error',
      signal: AbortSignal.timeout(timeoutMs),
    });
    const answer = parseJson(await response.text());
    if (!response.ok) throw new TossRefusal(response.status, refusal.safeParse(answer).data?.code ?? '');
    const parsed = shape.safeParse(answer);
    if (!parsed.success) throw new Error('The answer of Toss Payments could not be read');
    return parsed.data;
  }
  const part = encodeURIComponent;

  return {
    confirm: (paymentKey, order) =>
      call('POST', 'payments/confirm', tossPayment, {
        body: { paymentKey, ...order },
        key: `${order.orderId}:${paymentKey}`,
      }),
    bill: (billingKey, order) =>
      call('POST', `billing/${part(billingKey)}`, tossPayment, {
        body: { ...order, orderName: '인연 구독' },
        key: order.orderId,
      }),
    byKey: (paymentKey) => call('GET', `payments/${part(paymentKey)}`, tossPayment),
    byOrder: (orderId) =>
      call('GET', `payments/orders/${part(orderId)}`, tossPayment).catch((error: unknown) => {
        if (error instanceof TossRefusal && /^NOT_FOUND(_PAYMENT)?$/.test(error.code)) return null;
        throw error;
      }),
    // No idempotency key: Toss would replay an error under it for 15 days, and the rest can go back only once.
    cancel: (paymentKey) =>
      call('POST', `payments/${part(paymentKey)}/cancel`, tossPayment, {
        body: { cancelReason: '주문 환불' },
      }),
    // None here either, so that an old return address cannot bring back a key that has since been deleted.
    issueKey: (authKey, customerKey) =>
      call('POST', 'billing/authorizations/issue', billing, { body: { authKey, customerKey } }),
    deleteKey: (billingKey) => call('DELETE', `billing/${part(billingKey)}`, z.unknown()),

    async transactions(since, until) {
      const found: z.output<typeof transactions> = [];
      for (let start = since; start <= until; start = after(start, spanMs)) {
        const end = new Date(Math.min(start.getTime() + spanMs, until.getTime() + second));
        const query = new URLSearchParams({
          startDate: inSeoul(start),
          endDate: inSeoul(end),
          limit: `${pageSize}`,
        });
        for (;;) {
          const page = await call('GET', `transactions?${query.toString()}`, transactions, {
            timeoutMs: slowMs,
          });
          const last = page.at(-1)?.transactionKey;
          if (!last || last === query.get('startingAfter')) break;
          found.push(...page);
          query.set('startingAfter', last);
        }
      }
      return found;
    },
  };
}

/** Looks for an order that does not exist, which only a good key is told. */
export async function checkToss(settings: TossSettings): Promise<void> {
  await connectToss(settings).byOrder(randomUUID());
}
