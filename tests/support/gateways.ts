// One way to drive each payment provider, so that one set of tests runs against them all.
import { randomUUID } from 'node:crypto';
import type { MockMethod, ProviderName } from '#domain/billing/orders.ts';
import { cardNumbers, startFakeStripe, type FakeStripe } from '#tests/fakes/stripe.ts';
import { startFakeToss, type FakeToss } from '#tests/fakes/toss.ts';
import { checkout } from './shop.ts';
import { failureOf, type Member } from './site.ts';

type Order = Awaited<ReturnType<typeof checkout>>;
type Method = MockMethod | 'saved';
type Step = 'all' | 'charge' | 'refund' | 'lookup' | 'list';

/** A provider with a server of its own. */
export interface Gateway {
  env: Record<string, string>;
  close(): Promise<void>;
  /** Does what the buyer does in the provider's form. `back` is their browser's return to the site. */
  authorise(member: Member, order: Order, method?: MockMethod): Promise<{ back(): Promise<Order> }>;
  /** The provider takes the money, and the site does not hear of it. */
  payUnheard(member: Member, order: Order): Promise<{ back(): Promise<Order> }>;
  pay(member: Member, order: Order, method: MockMethod): Promise<Order>;
  saveCard(member: Member, method?: MockMethod): Promise<void>;
  /** A webhook that says that the order is paid. The function sends it, and gives the status. */
  event(order: Order): (siteUrl: string) => Promise<number>;
  refundInConsole(order: Order, amount: number): void;
  money(order: Order): { taken: number; refunded: number };
  /** Without arguments, it recovers. */
  fault(kind?: 'down' | 'loseAnswer', step?: Step): void;
}

export function stripeGateway(stripe: FakeStripe): Gateway {
  const numbers = {
    card: cardNumbers.good,
    bank: cardNumbers.good,
    declining: cardNumbers.noFunds,
    lapsing: cardNumbers.threeDSecure,
  };
  const steps = { all: /./, charge: /confirm/, refund: /refunds/, lookup: /payment_intents/, list: /events/ };
  const intentsOf = ({ id }: Order) =>
    [...stripe.intents.values()].filter(({ metadata }) => metadata.orderId === id);
  const authorise: Gateway['authorise'] = async ({ api }, { id: orderId }, method = 'card') => {
    const { clientSecret } = await api.shop.prepare({ orderId });
    if (clientSecret) stripe.confirmPayment(clientSecret, numbers[method]);
    return { back: () => api.shop.confirm({ orderId }) };
  };
  return {
    env: stripe.env,
    close: stripe.close,
    authorise,
    payUnheard: authorise,
    pay: async (member, order, method) => (await authorise(member, order, method)).back(),
    async saveCard({ api }, method = 'card') {
      const { setupIntent } = stripe.confirmSetup(
        (await api.shop.startCardSetup()).clientSecret,
        numbers[method],
      );
      await api.shop.saveCard({ reference: setupIntent.id });
    },
    event: (order) =>
      stripe.event('payment_intent.succeeded', {
        ...intentsOf(order)[0],
        status: 'succeeded',
        amount_received: order.amount,
      }),
    refundInConsole(order, amount) {
      const charge = intentsOf(order)[0]!.latest_charge!;
      charge.amount_refunded += amount;
      stripe.event('charge.refunded', charge);
    },
    money: (order) => ({
      taken: intentsOf(order).reduce((sum, intent) => sum + intent.amount_received, 0),
      refunded: intentsOf(order).reduce(
        (sum, intent) => sum + (intent.latest_charge?.amount_refunded ?? 0),
        0,
      ),
    }),
    fault: (kind, step = 'all') =>
      void Object.assign(
        stripe.faults,
        { down: undefined, loseAnswer: undefined },
        kind && { [kind]: steps[step] },
      ),
  };
}

export function tossGateway(toss: FakeToss): Gateway {
  const steps = {
    all: /./,
    charge: /confirm|bill/,
    refund: /cancel|lookup/,
    lookup: /lookup/,
    list: /transactions/,
  };
  const fault: Gateway['fault'] = (kind, step = 'all') =>
    void Object.assign(
      toss.faults,
      { down: undefined, loseAnswer: undefined, providerError: undefined },
      kind && { [kind]: steps[step] },
    );
  const authorise: Gateway['authorise'] = async ({ api }, { id: orderId, amount }, method) => {
    const { clientSecret } = await api.shop.prepare({ orderId });
    const approval = clientSecret ? toss.authorise(clientSecret, amount, method) : undefined;
    return { back: () => api.shop.confirm({ orderId, approval }) };
  };
  const saveCard: Gateway['saveCard'] = async ({ api }, method) =>
    api.shop.saveCard({ reference: toss.register((await api.shop.startCardSetup()).clientSecret, method) });
  return {
    env: toss.env,
    close: toss.close,
    authorise,
    saveCard,
    fault,
    async payUnheard(member, order) {
      const buyer = await authorise(member, order);
      fault('loseAnswer');
      const { code } = await failureOf(buyer.back()).finally(() => fault());
      if (code !== 'shop.providerUnavailable') throw new Error(code);
      return buyer;
    },
    async pay(member, order, method) {
      if ('rewards' in order.product || method === 'bank')
        return (await authorise(member, order, method)).back();
      await saveCard(member, method);
      return member.api.shop.pay({ orderId: order.id });
    },
    event:
      ({ id, amount }) =>
      (siteUrl) =>
        toss.notify(siteUrl, {
          orderId: `${id}-000000000000`,
          totalAmount: amount,
          ...toss.chargesFor(id)[0],
          status: 'DONE',
        }),
    refundInConsole: ({ id }, amount) => void toss.cancel(toss.chargesFor(id)[0]!, amount),
    money: ({ id }) => ({
      taken: toss.chargesFor(id).reduce((sum, made) => sum + made.totalAmount, 0),
      refunded: toss.chargesFor(id).reduce((sum, made) => sum + made.totalAmount - made.balanceAmount, 0),
    }),
  };
}

export async function startGateway(name: Exclude<ProviderName, 'mock'>, now: () => Date) {
  return name === 'toss' ? tossGateway(await startFakeToss(now)) : stripeGateway(await startFakeStripe(now));
}

/** Buying as a member does, through the gateway or else through the mock. */
export function buyingAt(gateway: Gateway | undefined) {
  const pay = (member: Member, order: Order, method: Method = 'card') =>
    gateway && method !== 'saved' && order.amount > 0
      ? gateway.pay(member, order, method)
      : member.api.shop.pay({ orderId: order.id, method });
  return {
    pay,
    buy: async (member: Member, input?: Parameters<typeof checkout>[1], method?: Method) =>
      pay(member, await checkout(member, input), method),
    subscribe: async (member: Member, tier: 'lite' | 'pro' | 'author', method?: Method) =>
      pay(member, await member.api.subscriptions.checkout({ requestId: randomUUID(), tier }), method),
    saveCard: (member: Member) =>
      gateway?.saveCard(member) ?? member.api.shop.saveCard({ reference: 'card' }),
  };
}
