import type { Decline, ProviderName } from '#domain/billing/orders.ts';
import type { PayCurrency } from '#domain/billing/pricing.ts';

export interface StripeSettings {
  provider: 'stripe';
  secretKey: string;
  publishableKey: string;
  webhookSecret: string;
  baseUrl: string | undefined;
}

export type PaymentSettings =
  | StripeSettings
  /** `localOnly` refuses every request that came through a proxy. */
  | { provider: 'mock'; localOnly: boolean }
  | { provider: 'none' };

export interface Card {
  id: string;
  /** The brand and the last four digits. */
  label: string;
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
  /** An open payment can be tried again after a decline. It succeeds at most once. */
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
  cardId: string;
  /** False for a renewal, when nobody is there to authenticate. */
  present: boolean;
  keepCard?: boolean;
}

export interface PaymentEvent {
  id: string;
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
  createCustomer(userId: string): Promise<string>;
  /** For a provider that keeps prices. Null unless it is an active one-off price in won or dollars. */
  getPrice?(id: string): Promise<{ amount: number; currency: PayCurrency } | null>;
  /** Moves no money. */
  createPayment(payment: NewPayment): Promise<Payment>;
  getPayment(id: string): Promise<Payment>;
  charge(id: string, charge: Charge): Promise<Payment>;
  /** Leaves a payment that has already succeeded as it is. */
  cancel(id: string): Promise<Payment>;
  /** Returns whatever has not been returned yet. */
  refund(id: string): Promise<Payment>;
  /** The client secret for saving a card without paying. */
  startCardSetup(customerId: string): Promise<string>;
  /** Null unless this customer completed that set-up. */
  finishCardSetup(customerId: string, reference: string): Promise<Card | null>;
  forgetCard(cardId: string): Promise<void>;
  /** The refunds and disputes that began or changed since then, or with null all that there have been. */
  listReversals(since: Date | null): Promise<PaymentEvent[]>;
  /** Null unless the provider signed it. */
  readEvent(body: Buffer, signature: string): PaymentEvent | null;
}

/** Where the mock provider keeps its payments. `change` is atomic. */
export interface MockBooks {
  add(payment: Payment): Promise<void>;
  change(id: string, change: (payment: Payment) => Payment): Promise<Payment>;
}
