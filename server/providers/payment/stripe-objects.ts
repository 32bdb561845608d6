import type Stripe from 'stripe';
import type { Decline } from '#domain/billing/orders.ts';
import type { Card, Payment } from './types.ts';

export function idOf(reference: string | { id: string } | null | undefined): string | null {
  return typeof reference === 'string' ? reference : (reference?.id ?? null);
}

export function toCard(method: string | Stripe.PaymentMethod | null): Card | null {
  if (typeof method === 'string' || !method?.card) return null;
  return { id: method.id, label: `${method.card.brand.toUpperCase()} ${method.card.last4}` };
}

const declinesByCode: Partial<Record<string, Decline>> = {
  insufficient_funds: 'insufficientFunds',
  expired_card: 'expiredCard',
  authentication_required: 'authentication',
  payment_intent_authentication_failure: 'authentication',
};

function declineOf({ status, last_payment_error: error }: Stripe.PaymentIntent): Decline | null {
  if (status === 'requires_action') return 'authentication';
  if (!error) return null;
  return declinesByCode[error.decline_code ?? ''] ?? declinesByCode[error.code ?? ''] ?? 'declined';
}

const statuses: Partial<Record<string, Payment['status']>> = {
  succeeded: 'succeeded',
  canceled: 'cancelled',
  processing: 'processing',
};

/** Takes an intent whose `latest_charge` and `payment_method` are expanded. */
export function toPayment(intent: Stripe.PaymentIntent): Payment {
  const charge = typeof intent.latest_charge === 'string' ? null : intent.latest_charge;
  return {
    id: intent.id,
    status: statuses[intent.status] ?? 'open',
    orderId: intent.metadata.orderId ?? null,
    customerId: idOf(intent.customer),
    amount: intent.status === 'succeeded' ? intent.amount_received : intent.amount,
    currency: intent.currency.toUpperCase(),
    refunded: charge?.amount_refunded ?? 0,
    disputed: charge?.disputed ?? false,
    card: toCard(intent.payment_method),
    keepCard: intent.setup_future_usage === 'off_session',
    decline: declineOf(intent),
    clientSecret: intent.client_secret ?? '',
  };
}

/** The payment that an event is about. Charges, refunds and disputes all name theirs. */
export function paymentIdOf({ data }: Stripe.Event): string | undefined {
  const object = data.object as {
    object?: string;
    id?: string;
    payment_intent?: string | { id: string } | null;
  };
  return object.object === 'payment_intent' ? object.id : (idOf(object.payment_intent) ?? undefined);
}
