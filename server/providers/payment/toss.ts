// Toss has no payment until money moves, and nothing there can stop a charge that is on its way. So the payment
// that the shop sees is an entry in our own books. Each attempt is written there before it is sent, one at a time,
// and until Toss has said how it ended, the payment can be neither tried again nor cancelled.
import { randomBytes, randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Decline } from '#domain/billing/orders.ts';
import { minute } from '#domain/time.ts';
import { connectToss, declineFor, isFinal, labelOf, parseJson, type TossPayment } from './toss-api.ts';
import type { NewPayment, Payment, PaymentProvider, PaymentTools, TossSettings } from './types.ts';

interface Attempt {
  /** Its `orderId` at Toss: the payment's id and a suffix, since Toss takes each only once. */
  reference: string;
  startedAt: number;
  /** It has the window's key, or else the id of the saved card. */
  paymentKey?: string;
  cardId?: string;
}

interface Entry extends Pick<NewPayment, 'customerId' | 'amount' | 'currency'> {
  /** The order's own id. */
  id: string;
  /** The attempt whose end is not known. */
  current: Attempt | null;
  /** Attempts of which Toss showed nothing for so long that they were given up. They are still watched. */
  givenUp: Attempt[];
  /** The key of the one that took the money. */
  paidKey: string | null;
  decline: Decline | null;
  isClosed: boolean;
}

type Send = () => Promise<TossPayment>;

// The life of a window's session. The rest leaves time for a request that was sent at the last moment.
const sendableMs = 10 * minute;
const givenUpMs = 15 * minute;

const keyPurpose = 'toss-billing-key';
const billingKey = z.object({ billingKey: z.string(), customerKey: z.string() });
const event = z.object({
  eventType: z.string(),
  data: z.object({ orderId: z.string().optional() }).optional(),
});

const newReference = (id: string): string => `${id}-${randomBytes(6).toString('hex')}`;
const paymentIdIn = (reference = ''): string | undefined =>
  /^([\da-f-]{36})-[\da-f]{12}$/.exec(reference)?.[1];

const tookMoney = ({ status, approvedAt }: TossPayment): boolean =>
  status === 'DONE' || (status.endsWith('CANCELED') && Boolean(approvedAt));

function unpaid({ id, customerId, amount, currency, current, isClosed, decline }: Entry): Payment {
  return {
    id,
    status: current ? 'processing' : isClosed ? 'cancelled' : 'open',
    orderId: id,
    customerId,
    amount,
    currency,
    refunded: 0,
    disputed: false,
    card: null,
    // A card is saved by registering it, before anything is charged.
    keepCard: false,
    decline,
    clientSecret: newReference(id),
  };
}

function paid(entry: Entry, found: TossPayment): Payment {
  const label = labelOf(found);
  return {
    ...unpaid(entry),
    status: 'succeeded',
    amount: found.totalAmount,
    currency: found.currency,
    refunded: found.totalAmount - found.balanceAmount,
    card: label ? { id: '', label } : null,
    decline: null,
  };
}

export function createTossPayments(settings: TossSettings, tools: PaymentTools): PaymentProvider {
  const toss = connectToss(settings);
  const books = tools.books<Entry>('toss');
  const { keys } = tools;
  const read = (id: string): Promise<Entry> => books.change(id, (entry) => entry);
  const ageOf = ({ startedAt }: Attempt): number => tools.now().getTime() - startedAt;

  /** The key came from the browser, and may be that of someone else's payment. The reference is ours. */
  async function find({ reference, paymentKey }: Attempt): Promise<TossPayment | null> {
    const found = paymentKey ? await toss.byKey(paymentKey).catch(() => null) : null;
    return found?.orderId === reference ? found : toss.byOrder(reference);
  }

  async function returnRest(paymentKey: string): Promise<TossPayment> {
    return toss.cancel(paymentKey).catch(async (error: unknown) => {
      const found = await toss.byKey(paymentKey);
      if (found.balanceAmount > 0) throw error;
      return found;
    });
  }

  /** The first money to arrive pays the order. Any that comes beside it goes straight back. */
  async function take(id: string, found: TossPayment): Promise<Payment> {
    const entry = await books.change(id, (now) =>
      now.paidKey || (now.current && now.current.reference !== found.orderId)
        ? now
        : { ...now, paidKey: found.paymentKey, current: null },
    );
    if (entry.paidKey === found.paymentKey) return paid(entry, found);
    if (found.balanceAmount > 0) await returnRest(found.paymentKey);
    return show(entry);
  }

  async function show(entry: Entry): Promise<Payment> {
    return entry.paidKey ? paid(entry, await toss.byKey(entry.paidKey)) : unpaid(entry);
  }

  async function end(
    id: string,
    attempt: Attempt,
    decline: Decline | null,
    isGivenUp = false,
  ): Promise<Payment> {
    const entry = await books.change(id, (now) =>
      now.current?.reference === attempt.reference && now.current.paymentKey === attempt.paymentKey
        ? { ...now, current: null, decline, givenUp: isGivenUp ? [...now.givenUp, attempt] : now.givenUp }
        : now,
    );
    return show(entry);
  }

  /** Undefined unless what Toss shows ends the attempt. */
  async function conclude(
    id: string,
    attempt: Attempt,
    found: TossPayment | null,
  ): Promise<Payment | undefined> {
    if (!found) return undefined;
    if (tookMoney(found)) return take(id, found);
    // Only an altered page asks for a virtual account. It is closed before anything can be paid into it.
    const { status, failure } =
      found.status === 'WAITING_FOR_DEPOSIT' ? await toss.cancel(found.paymentKey) : found;
    if (status === 'EXPIRED') return end(id, attempt, 'windowExpired');
    if (status === 'ABORTED' || status === 'CANCELED')
      return end(id, attempt, declineFor(failure?.code ?? ''));
    return undefined;
  }

  /** Whatever goes wrong, only a look-up says that no money moved. */
  async function attemptNow(id: string, attempt: Attempt, send: Send): Promise<Payment> {
    let failure: unknown;
    const answer = await send().catch((error: Error) => tools.warn((failure = error)));
    const found = answer && answer.orderId === attempt.reference ? answer : await find(attempt);
    if (isFinal(failure) && !(found && tookMoney(found))) return end(id, attempt, declineFor(failure.code));
    return (await conclude(id, attempt, found)) ?? show(await read(id));
  }

  /** Finds out how the current attempt ended. If Toss never got it and there is time, it is sent again. */
  async function follow(entry: Entry, resend?: Send): Promise<Payment> {
    const { id, current, amount } = entry;
    if (!current) return show(entry);
    // Taken first, so that the look-up which gives an attempt up began after its time was over.
    const isOverdue = ageOf(current) >= givenUpMs;
    const ended = await conclude(id, current, await find(current));
    if (ended) return ended;
    if (isOverdue) return end(id, current, null, true);

    const { paymentKey, reference: orderId } = current;
    const send = paymentKey ? () => toss.confirm(paymentKey, { orderId, amount }) : resend;
    return send && !entry.isClosed && ageOf(current) < sendableMs
      ? attemptNow(id, current, send)
      : show(await read(id));
  }

  /** Deals with money that an attempt took after it had been given up. */
  async function recheck(id: string): Promise<Entry> {
    const entry = await read(id);
    if (entry.givenUp.length === 0) return entry;
    for (const attempt of entry.givenUp) {
      const found = await find(attempt);
      if (found && tookMoney(found) && found.balanceAmount > 0) await take(id, found);
    }
    return read(id);
  }

  /** Sends the attempt, unless another has got in first. A renewal asks the bank once, however many processes run it. */
  async function begin(
    id: string,
    wanted: Omit<Attempt, 'startedAt'>,
    send: Send,
    present = true,
  ): Promise<Payment> {
    const attempt = { ...wanted, startedAt: tools.now().getTime() };
    const entry = await books.change(id, (now) =>
      now.current || now.paidKey || now.isClosed || (now.decline && !present)
        ? now
        : { ...now, current: attempt, decline: null },
    );
    if (entry.current !== attempt) return show(entry);
    const payment = await attemptNow(id, attempt, send);
    // An outage is no decline, and must not count against a subscriber.
    if (payment.status === 'open' && !payment.decline)
      throw new Error('Toss Payments failed to take a payment');
    return payment;
  }

  return {
    name: 'toss',
    isTest: !settings.secretKey.startsWith('live_'),
    currencies: ['KRW'],
    // Whoever has a billing key also needs this, so it must not be guessable.
    createCustomer: () => Promise.resolve(randomUUID()),

    async createPayment({ orderId: id, customerId, amount, currency }) {
      const fresh = { current: null, givenUp: [], paidKey: null, decline: null, isClosed: false };
      const entry = { id, customerId, amount, currency, ...fresh };
      await books.add(entry);
      return unpaid(entry);
    },

    getPayment: async (id) => follow(await recheck(id)),

    async approve(id, { paymentKey, reference }) {
      const entry = await recheck(id);
      const before = await follow(entry);
      if (before.status !== 'open' || paymentIdIn(reference) !== id) return before;
      return begin(id, { reference, paymentKey }, () =>
        toss.confirm(paymentKey, { orderId: reference, amount: entry.amount }),
      );
    },

    async charge(id, { card, present }) {
      const entry = await recheck(id);
      const { current, amount, customerId: customerKey } = entry;
      const key = billingKey.safeParse(keys.unseal(keyPurpose, card.sealed)).data;
      const billAs = (orderId: string): Send | undefined =>
        key?.customerKey === customerKey
          ? () => toss.bill(key.billingKey, { orderId, amount, customerKey })
          : undefined;

      const before = await follow(entry, current?.cardId === card.id ? billAs(current.reference) : undefined);
      if (before.status !== 'open') return before;
      const reference = newReference(id);
      const send = billAs(reference);
      return send
        ? begin(id, { reference, cardId: card.id }, send, present)
        : { ...before, decline: 'noCard' };
    },

    async cancel(id) {
      await books.change(id, (entry) => (entry.isClosed ? entry : { ...entry, isClosed: true }));
      return follow(await recheck(id));
    },

    async refund(id) {
      const entry = await read(id);
      return entry.paidKey ? paid(entry, await returnRest(entry.paidKey)) : unpaid(entry);
    },

    startCardSetup: (customerId) => Promise.resolve(customerId),

    async finishCardSetup(customerKey, authKey) {
      const issued = await toss.issueKey(authKey, customerKey).catch((error: unknown) => {
        if (!isFinal(error)) throw error;
        tools.warn(error);
      });
      if (!issued || issued.customerKey !== customerKey) return null;
      return {
        id: keys.hash(keyPurpose, issued.billingKey),
        label: labelOf(issued) ?? 'CARD',
        sealed: keys.seal(keyPurpose, { billingKey: issued.billingKey, customerKey }),
      };
    },

    async forgetCard({ sealed }) {
      const key = billingKey.safeParse(keys.unseal(keyPurpose, sealed)).data;
      if (key) await toss.deleteKey(key.billingKey);
    },

    // Approvals are listed too, since one may belong to an attempt that was given up.
    listReversals: async (since, now) =>
      (await toss.transactions(since, now)).map(({ transactionKey, status, orderId }) => ({
        id: `toss ${transactionKey} ${status}`,
        paymentId: paymentIdIn(orderId),
      })),

    readEvent(body) {
      const { data: sent } = event.safeParse(parseJson(body.toString()));
      return sent ? { id: null, paymentId: paymentIdIn(sent.data?.orderId) } : null;
    },
  };
}
