import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import Stripe from 'stripe';
import { listen, sendJson } from './server.ts';

const secretKey = 'sk_test_local';
const webhookSecret = 'whsec_local';
const eventsKeptSeconds = 30 * 24 * 3600;

/** Stripe's documented test numbers. `threeDSecure` works only while its owner is there to authenticate. */
export const cardNumbers = {
  good: '4242424242424242',
  noFunds: '4000000000009995',
  threeDSecure: '4000002760003184',
};

export interface Intent {
  id: string;
  object: 'payment_intent';
  status: string;
  amount: number;
  amount_received: number;
  currency: string;
  customer: string;
  metadata: Record<string, string>;
  client_secret: string;
  setup_future_usage: string | null;
  payment_method: string | null;
  latest_charge: {
    id: string;
    object: 'charge';
    payment_intent: string;
    amount_refunded: number;
    disputed: boolean;
  } | null;
  last_payment_error: { type: string; code: string; decline_code: string; message: string } | null;
}

interface Reversal {
  id: string;
  payment_intent: string;
  status: string;
}

class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly body: object,
  ) {
    super();
  }
}

const newId = (prefix: string) => `${prefix}_${randomUUID().replaceAll('-', '')}`;
const invalid = (code: string, status = 400) =>
  new Refusal(status, { type: 'invalid_request_error', code, message: code });

/** The part of Stripe's API that the shop uses, with its states, refusals, expansion and idempotency keys. */
export async function startFakeStripe(now = () => new Date()) {
  const intents = new Map<string, Intent>();
  const methods = new Map<string, { number: string; customer: string | null }>();
  const setups = new Map<
    string,
    { id: string; status: string; customer: string; client_secret: string; payment_method: string | null }
  >();
  const disputes: (Reversal & { object: 'dispute' })[] = [];
  const events: { id: string; type: string; created: number; data: { object: object } }[] = [];
  const answers = new Map<string, [number, object]>();
  const faults = { down: undefined as RegExp | undefined, loseAnswer: undefined as RegExp | undefined };

  function find<Value>(map: Map<string, Value>, id: string | null | undefined): Value {
    const value = map.get(id ?? '');
    if (!value) throw invalid('resource_missing', 404);
    return value;
  }

  function newMethod(number: string) {
    const id = newId('pm');
    methods.set(id, { number, customer: null });
    return id;
  }

  function confirm(intent: Intent, methodId: string, authenticated: boolean) {
    if (intent.status !== 'requires_payment_method') throw invalid('payment_intent_unexpected_state');
    const method = find(methods, methodId);
    const code =
      method.number === cardNumbers.noFunds
        ? 'insufficient_funds'
        : method.number === cardNumbers.threeDSecure && !authenticated && 'authentication_required';
    if (code) {
      intent.last_payment_error = {
        type: 'card_error',
        code: 'card_declined',
        decline_code: code,
        message: `Declined: ${code}`,
      };
      throw new Refusal(402, intent.last_payment_error);
    }
    if (intent.setup_future_usage) method.customer = intent.customer;
    intent.status = 'succeeded';
    intent.amount_received = intent.amount;
    intent.payment_method = methodId;
    intent.last_payment_error = null;
    intent.latest_charge = {
      id: newId('ch'),
      object: 'charge',
      payment_intent: intent.id,
      amount_refunded: 0,
      disputed: false,
    };
  }

  function shown(
    object: { payment_method: string | null; latest_charge?: Intent['latest_charge'] },
    params: URLSearchParams,
  ) {
    const expands = (name: string) =>
      [...params].some(([key, value]) => key.startsWith('expand') && value === name);
    const id = object.payment_method;
    return {
      ...object,
      latest_charge: expands('latest_charge') ? object.latest_charge : (object.latest_charge?.id ?? null),
      payment_method:
        id && expands('payment_method')
          ? { id, card: { brand: 'visa', last4: find(methods, id).number.slice(-4) } }
          : id,
    };
  }

  /** Newest first, and two at a time, so that a caller has to follow the pages. */
  function page(items: { id: string }[], params: URLSearchParams) {
    const newest = items.toReversed();
    const rest = newest.slice(newest.findIndex(({ id }) => id === params.get('starting_after')) + 1);
    return { object: 'list', data: rest.slice(0, 2), has_more: rest.length > 2 };
  }

  /** Makes an event that shows the object as it is now. The function sends it, as often and as late as the test likes. */
  function event(type: string, object: object, secret = webhookSecret) {
    const made = {
      id: newId('evt'),
      object: 'event',
      type,
      created: now().getTime() / 1000,
      data: { object },
    };
    if (secret === webhookSecret) events.push(made);
    const payload = JSON.stringify(made);
    return async (siteUrl: string, timestamp?: number) => {
      const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp });
      const headers = { 'Content-Type': 'application/json', 'Stripe-Signature': signature };
      return (await fetch(`${siteUrl}/api/webhooks/stripe`, { method: 'POST', headers, body: payload }))
        .status;
    };
  }

  function route(call: string, id: string | undefined, params: URLSearchParams): object {
    switch (call) {
      case 'POST customers':
        return { id: newId('cus') };
      case 'GET prices': {
        // Its id says what it is, as in `price_one_time_krw_5500`.
        const [, type, currency, amount] = /^price_(one_time|recurring)_(\w{3})_(\d+)$/.exec(id ?? '') ?? [];
        if (!type) throw invalid('resource_missing', 404);
        return { id, object: 'price', active: true, type, currency, unit_amount: Number(amount) };
      }
      case 'POST payment_intents': {
        if (params.get('allowed_payment_method_types[0]') !== 'card') throw invalid('parameter_missing');
        if (Number(params.get('amount')) < (params.get('currency') === 'krw' ? 700 : 50))
          throw invalid('amount_too_small');
        const id = newId('pi');
        intents.set(id, {
          id,
          object: 'payment_intent',
          status: 'requires_payment_method',
          amount: Number(params.get('amount')),
          amount_received: 0,
          currency: params.get('currency')!,
          customer: params.get('customer')!,
          metadata: {
            orderId: params.get('metadata[orderId]')!,
            ...(params.has('metadata[priceId]') && { priceId: params.get('metadata[priceId]')! }),
          },
          client_secret: `${id}_secret_local`,
          setup_future_usage: params.get('setup_future_usage'),
          payment_method: null,
          latest_charge: null,
          last_payment_error: null,
        });
        return shown(find(intents, id), params);
      }
      case 'GET payment_intents':
        if (!id) return { object: 'list', data: [...intents.values()].slice(-1), has_more: intents.size > 1 };
        return shown(find(intents, id), params);
      case 'POST payment_intents confirm': {
        const intent = find(intents, id);
        if (find(methods, params.get('payment_method')).customer !== intent.customer)
          throw invalid('payment_method_unexpected_state');
        confirm(intent, params.get('payment_method')!, false);
        return shown(intent, params);
      }
      case 'POST payment_intents cancel': {
        const intent = find(intents, id);
        if (intent.status !== 'requires_payment_method') throw invalid('payment_intent_unexpected_state');
        return shown(Object.assign(intent, { status: 'canceled', last_payment_error: null }), params);
      }
      case 'GET events': {
        const types = [...params].flatMap(([key, value]) => (key.startsWith('types') ? [value] : []));
        const since = Math.max(
          Number(params.get('created[gte]')),
          now().getTime() / 1000 - eventsKeptSeconds,
        );
        return page(
          events.filter(({ type, created }) => types.includes(type) && created >= since),
          params,
        );
      }
      case 'GET disputes': {
        const wanted = params.get('payment_intent');
        return page(
          disputes.filter((dispute) => !wanted || dispute.payment_intent === wanted),
          params,
        );
      }
      case 'GET refunds':
        return page(
          [...intents.values()].flatMap(({ id, latest_charge: charge }): Reversal[] =>
            charge?.amount_refunded
              ? [{ id: `re_${charge.id}_${charge.amount_refunded}`, payment_intent: id, status: 'succeeded' }]
              : [],
          ),
          params,
        );
      case 'POST refunds': {
        const { latest_charge: charge, amount_received: amount } = find(
          intents,
          params.get('payment_intent'),
        );
        const dispute = disputes.findLast((made) => made.payment_intent === charge?.payment_intent);
        if (!charge || (charge.disputed && dispute?.status !== 'won')) throw invalid('charge_disputed');
        if (charge.amount_refunded >= amount) throw invalid('charge_already_refunded');
        charge.amount_refunded = amount;
        return { id: newId('re'), status: 'succeeded' };
      }
      case 'POST setup_intents': {
        const id = newId('seti');
        setups.set(id, {
          id,
          status: 'requires_payment_method',
          customer: params.get('customer')!,
          client_secret: `${id}_secret_local`,
          payment_method: null,
        });
        return shown(find(setups, id), params);
      }
      case 'GET setup_intents':
        return shown(find(setups, id), params);
      case 'POST payment_methods detach':
        find(methods, id).customer = null;
        return { id };
      default:
        throw invalid('url_invalid', 404);
    }
  }

  function answer(work: () => object): [number, object] {
    try {
      return [200, structuredClone(work())];
    } catch (error) {
      if (error instanceof Refusal) return [error.status, { error: error.body }];
      throw error;
    }
  }

  async function handle(request: IncomingMessage, response: ServerResponse) {
    const url = new URL(request.url!, 'http://localhost');
    const params = request.method === 'GET' ? url.searchParams : new URLSearchParams(await text(request));
    const [resource, id, verb] = url.pathname.split('/').slice(2);
    const call = [request.method, resource, verb].filter(Boolean).join(' ');
    if (request.headers.authorization !== `Bearer ${secretKey}`)
      return sendJson(response, 401, { error: { type: 'invalid_request_error' } });
    // Spares the tests the SDK's pauses between retries.
    response.setHeader('stripe-should-retry', 'false');
    if (faults.down?.test(call)) return sendJson(response, 500, { error: { type: 'api_error' } });

    const key = String(request.headers['idempotency-key'] ?? randomUUID());
    const [status, body] = answers.get(key) ?? answer(() => route(call, id, params));
    answers.set(key, [status, body]);
    if (faults.loseAnswer?.test(call)) sendJson(response, 500, { error: { type: 'api_error' } });
    else sendJson(response, status, body);
  }

  const server = await listen(handle);
  const idOf = (clientSecret: string) => clientSecret.split('_secret_')[0];

  return {
    env: {
      STRIPE_SECRET_KEY: secretKey,
      STRIPE_PUBLISHABLE_KEY: 'pk_test_local',
      STRIPE_WEBHOOK_SECRET: webhookSecret,
      STRIPE_BASE_URL: server.origin,
    },
    intents,
    methods,
    /** Calls that match `down` fail untouched. Those that match `loseAnswer` take effect, and then fail. */
    faults,
    close: server.close,
    intentFor: (clientSecret: string) => find(intents, idOf(clientSecret)),

    /** What Stripe.js does with a new card's number, or a saved card's id. */
    confirmPayment(
      clientSecret: string,
      card = cardNumbers.good,
      { keep = false, authenticated = true } = {},
    ) {
      return answer(() => {
        const intent = find(intents, idOf(clientSecret));
        if (keep) intent.setup_future_usage = 'off_session';
        confirm(intent, card.startsWith('pm_') ? card : newMethod(card), authenticated);
        return { paymentIntent: intent };
      })[1];
    },

    confirmSetup(clientSecret: string, number = cardNumbers.good) {
      const setup = Object.assign(find(setups, idOf(clientSecret)), {
        status: 'succeeded',
        payment_method: newMethod(number),
      });
      find(methods, setup.payment_method).customer = setup.customer;
      return { setupIntent: setup };
    },

    event,

    /** Opens the payment's dispute, or closes it. Returns its event. */
    dispute(intent: Intent, status: 'needs_response' | 'won' | 'lost' | 'warning_closed' = 'needs_response') {
      intent.latest_charge!.disputed = true;
      const open = disputes.find(
        (made) => made.payment_intent === intent.id && made.status === 'needs_response',
      );
      const dispute = open ?? { id: newId('dp'), object: 'dispute', payment_intent: intent.id, status };
      if (!open) disputes.push(dispute);
      dispute.status = status;
      return event(open ? 'charge.dispute.closed' : 'charge.dispute.created', dispute);
    },
  };
}

export type FakeStripe = Awaited<ReturnType<typeof startFakeStripe>>;
