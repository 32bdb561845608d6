import type { Decline, ProviderName } from '#domain/billing/orders.ts';
import type { PayCurrency } from '#domain/billing/pricing.ts';

export interface StripeSettings {
  provider: 'stripe';
  secretKey: string;
  publishableKey: string;
  webhookSecret: string;
  baseUrl: string | undefined;
}

export interface TossSettings {
  provider: 'toss';
  secretKey: string;
  /** Toss calls it the client key. */
  publishableKey: string;
  baseUrl: string | undefined;
}

export type PaymentSettings =
  | StripeSettings
  | TossSettings
  /** `localOnly` refuses every request that came through a proxy. */
  | { provider: 'mock'; localOnly: boolean };

export interface Card {
  /** It cannot be charged by anyone who learns it. */
  id: string;
  /** The brand and the last four digits. */
  label: string;
  /** A billing key, sealed. It never leaves the server. */
  sealed?: string;
}

export interface NewPayment {
  orderId: string;
  customerId: string;
  amount: number;
  currency: PayCurrency;
  keepCard: boolean;
  /** The provider's price that the package names, for its own reports. */
  priceId?: string;
}

/** A payment as the provider has it now. */
export interface Payment {
  id: string;
  /**
   * An open payment can be tried again after a decline. One that is processing may have taken the money, and
   * can be neither tried again nor cancelled until that is known. It succeeds at most once.
   */
  status: 'open' | 'processing' | 'succeeded' | 'cancelled';
  orderId: string | null;
  customerId: string | null;
  /** Once it has succeeded, what was received. */
  amount: number;
  currency: string;
  refunded: number;
  /** A dispute is open, or was lost. */
  disputed: boolean;
  /** Null for a bank transfer. */
  card: Card | null;
  keepCard: boolean;
  decline: Decline | null;
  /** What the provider's form in the browser needs in order to take the payment. */
  clientSecret: string;
}

export interface Charge {
  card: Pick<Card, 'id' | 'sealed'>;
  /** False for a renewal, when nobody is there to authenticate. */
  present: boolean;
  keepCard?: boolean;
}

/** What a payment window sends the buyer back with. It has passed through their hands. */
export interface Approval {
  paymentKey: string;
  /** The `clientSecret` that the window was opened with. */
  reference: string;
}

export interface PaymentEvent {
  /** Null for one that anybody could have sent. */
  id: string | null;
  paymentId: string | undefined;
}

/**
 * One-off payments, saved cards and refunds. Subscriptions are built on these, so a provider needs no billing
 * product of its own. Every method may be called again after a lost answer. A decline is an answer, not an error.
 */
export interface PaymentProvider {
  name: ProviderName;
  /** It moves no real money. */
  isTest: boolean;
  currencies: readonly PayCurrency[];
  createCustomer(userId: string): Promise<string>;
  /** For a provider that keeps prices. Null unless it is an active one-off price in won or dollars. */
  getPrice?(id: string): Promise<{ amount: number; currency: PayCurrency } | null>;
  /** Moves no money. */
  createPayment(payment: NewPayment): Promise<Payment>;
  getPayment(id: string): Promise<Payment>;
  charge(id: string, charge: Charge): Promise<Payment>;
  /** For a provider whose window only gets the buyer's consent. This takes the money. */
  approve?(id: string, approval: Approval): Promise<Payment>;
  /** Leaves a payment that has already succeeded as it is. */
  cancel(id: string): Promise<Payment>;
  /** Returns whatever has not been returned yet. */
  refund(id: string): Promise<Payment>;
  /** The client secret for saving a card without paying. */
  startCardSetup(customerId: string): Promise<string>;
  /** Null unless this customer completed that set-up. */
  finishCardSetup(customerId: string, reference: string): Promise<Card | null>;
  forgetCard(card: Card): Promise<void>;
  /** At least the refunds and disputes that began or changed in that time. */
  listReversals(since: Date, now: Date): Promise<PaymentEvent[]>;
  /** Null for what is no event, or lacks a signature that it should have. */
  readEvent(body: Buffer, signature: string): PaymentEvent | null;
}

/** Where a provider that has no unpaid payments of its own keeps them. `add` keeps the first, and `change` is atomic. */
export interface Books<Entry> {
  add(entry: Entry): Promise<void>;
  change(id: string, change: (entry: Entry) => Entry): Promise<Entry>;
}

/** What the site lends its providers. */
export interface PaymentTools {
  books<Entry extends { id: string }>(provider: 'mock' | 'toss'): Books<Entry>;
  keys: {
    hash(purpose: string, value: string): string;
    seal(purpose: string, value: object): string;
    unseal(purpose: string, sealed: string | undefined): unknown;
  };
  now(): Date;
  /** For a refusal that the buyer hears of only as a decline. */
  warn(error: Error): void;
}
