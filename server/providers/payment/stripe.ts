import Stripe from 'stripe';
import { payCurrencies } from '#domain/billing/pricing.ts';
import { after, day, second } from '#domain/time.ts';
import { idOf, paymentIdOf, toCard, toPayment } from './stripe-objects.ts';
import type { Payment, PaymentEvent, PaymentProvider, StripeSettings } from './types.ts';

const { StripeCardError, StripeInvalidRequestError } = Stripe.errors;
const expand = ['latest_charge', 'payment_method'];
const reversalTypes = ['charge.refunded', 'refund.failed', 'charge.dispute.created', 'charge.dispute.closed'];
const limit = 100;
// Stripe keeps events for 30 days.
const eventsKeptMs = 29 * day;

function connect({ secretKey, baseUrl }: StripeSettings): Stripe {
  const url = baseUrl ? new URL(baseUrl) : undefined;
  const protocol = url?.protocol === 'http:' ? 'http' : 'https';
  return new Stripe(secretKey, {
    ...(url && { host: url.hostname, port: url.port || (protocol === 'http' ? 80 : 443), protocol }),
    timeout: 20 * second,
    maxNetworkRetries: 2,
    telemetry: false,
  });
}

/**
 * The SDK keys its own retries. We add no idempotency key, because Stripe would replay an error under it for a
 * day, and none is needed: an intent is harmless until confirmed, succeeds once, and is refunded in full once.
 */
export function createStripePayments(settings: StripeSettings): PaymentProvider {
  const stripe = connect(settings);

  /** A charge stays marked as disputed for good, so its disputes tell whether the money is still withheld. */
  async function getPayment(id: string): Promise<Payment> {
    const payment = toPayment(await stripe.paymentIntents.retrieve(id, { expand }));
    if (!payment.disputed) return payment;
    const { data } = await stripe.disputes.list({ payment_intent: id, limit });
    const isWon =
      data.length > 0 && data.every(({ status }) => status === 'won' || status === 'warning_closed');
    return { ...payment, disputed: !isWon };
  }

  /** Stripe refuses a step that has been taken or overtaken. The payment itself then says whether that was it. */
  async function attempt(
    id: string,
    step: Promise<unknown>,
    explains: (now: Payment) => boolean,
  ): Promise<Payment> {
    const refusal = await step.then(
      () => undefined,
      (error: unknown) => {
        if (error instanceof StripeInvalidRequestError) return error;
        throw error;
      },
    );
    const payment = await getPayment(id);
    if (refusal && !explains(payment)) throw refusal;
    return payment;
  }

  return {
    name: 'stripe',
    isTest: !settings.secretKey.includes('_live_'),
    currencies: payCurrencies,
    getPayment,
    createCustomer: async (userId) => (await stripe.customers.create({ metadata: { userId } })).id,

    async getPrice(id) {
      try {
        const { active, type, unit_amount: amount, currency: code } = await stripe.prices.retrieve(id);
        const currency = payCurrencies.find((known) => known === code.toUpperCase());
        return active && type === 'one_time' && amount !== null && currency ? { amount, currency } : null;
      } catch (error) {
        if (error instanceof StripeInvalidRequestError) return null;
        throw error;
      }
    },

    async createPayment({ orderId, customerId, amount, currency, keepCard, priceId }) {
      return toPayment(
        await stripe.paymentIntents.create({
          amount,
          currency: currency.toLowerCase(),
          customer: customerId,
          description: `Inyeon ${orderId}`,
          metadata: { orderId, ...(priceId && { priceId }) },
          allowed_payment_method_types: ['card'],
          ...(keepCard && { setup_future_usage: 'off_session' }),
        }),
      );
    },

    async charge(id, { card, present }) {
      try {
        const params = { payment_method: card.id, off_session: !present, expand };
        return toPayment(await stripe.paymentIntents.confirm(id, params));
      } catch (error) {
        if (!(error instanceof StripeCardError || error instanceof StripeInvalidRequestError)) throw error;
        const payment = await getPayment(id);
        // An invalid request on an open payment means a card that can no longer be used.
        return payment.status === 'open' ? { ...payment, decline: payment.decline ?? 'declined' } : payment;
      }
    },

    cancel: (id) => attempt(id, stripe.paymentIntents.cancel(id), ({ status }) => status !== 'open'),

    refund: (id) =>
      attempt(
        id,
        stripe.refunds.create({ payment_intent: id }),
        (now) => now.disputed || now.refunded >= now.amount,
      ),

    async startCardSetup(customer) {
      const setup = await stripe.setupIntents.create({
        customer,
        usage: 'off_session',
        allowed_payment_method_types: ['card'],
      });
      return setup.client_secret ?? '';
    },

    async finishCardSetup(customerId, reference) {
      try {
        const setup = await stripe.setupIntents.retrieve(reference, { expand: ['payment_method'] });
        return setup.status === 'succeeded' && idOf(setup.customer) === customerId
          ? toCard(setup.payment_method)
          : null;
      } catch (error) {
        if (error instanceof StripeInvalidRequestError) return null;
        throw error;
      }
    },

    async forgetCard({ id }) {
      await stripe.paymentMethods.detach(id);
    },

    async listReversals(since, now) {
      const found: PaymentEvent[] = [];
      if (since > after(now, -eventsKeptMs)) {
        const created = { gte: Math.floor(since.getTime() / second) };
        for await (const event of stripe.events.list({ types: reversalTypes, created, limit }))
          found.push({ id: event.id, paymentId: paymentIdOf(event) });
        return found;
      }
      for (const list of [() => stripe.refunds.list({ limit }), () => stripe.disputes.list({ limit })])
        for await (const { id, status, payment_intent: intent } of list())
          found.push({ id: `${id} ${status}`, paymentId: idOf(intent) ?? undefined });
      return found;
    },

    readEvent(body, signature) {
      try {
        const event = stripe.webhooks.constructEvent(body, signature, settings.webhookSecret);
        return { id: event.id, paymentId: paymentIdOf(event) };
      } catch {
        return null;
      }
    },
  };
}

/** Reads one payment. Stripe's own message quotes part of the key, so only its status is passed on. */
export async function checkStripe(settings: StripeSettings): Promise<void> {
  await connect(settings)
    .paymentIntents.list({ limit: 1 })
    .catch(({ statusCode }: { statusCode?: number }) => {
      throw new Error(statusCode ? `Stripe answered HTTP ${statusCode}` : 'Stripe could not be reached');
    });
}
