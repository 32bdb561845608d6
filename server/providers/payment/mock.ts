import { randomUUID } from 'node:crypto';
import { payCurrencies } from '#domain/billing/pricing.ts';
import type { Books, Card, Charge, Payment, PaymentProvider } from './types.ts';

const cards: Card[] = [
  { id: 'card', label: 'MOCK 4242' },
  { id: 'declining', label: 'MOCK 0002' },
  { id: 'lapsing', label: 'MOCK 0341' },
];

function charged(payment: Payment, { card: { id: cardId }, present, keepCard = false }: Charge): Payment {
  if (payment.status !== 'open') return payment;
  if (cardId === 'declining' || (cardId === 'lapsing' && !present))
    return { ...payment, decline: 'declined' };
  return {
    ...payment,
    status: 'succeeded',
    decline: null,
    card: cards.find(({ id }) => id === cardId) ?? null,
    keepCard: payment.keepCard || keepCard,
  };
}

/** Takes no money. */
export function createMockPayments(books: Books<Payment>): PaymentProvider {
  return {
    name: 'mock',
    isTest: true,
    currencies: payCurrencies,
    createCustomer: (userId) => Promise.resolve(`mock_${userId}`),
    async createPayment(wanted) {
      const payment: Payment = {
        ...wanted,
        id: `mock_${randomUUID()}`,
        status: 'open',
        refunded: 0,
        disputed: false,
        card: null,
        decline: null,
        clientSecret: '',
      };
      await books.add(payment);
      return payment;
    },
    getPayment: (id) => books.change(id, (payment) => payment),
    charge: (id, charge) => books.change(id, (payment) => charged(payment, charge)),
    cancel: (id) =>
      books.change(id, (payment) =>
        payment.status === 'open' ? { ...payment, status: 'cancelled' } : payment,
      ),
    refund: (id) => books.change(id, (payment) => ({ ...payment, refunded: payment.amount })),
    startCardSetup: () => Promise.resolve(''),
    finishCardSetup: (_customerId, reference) =>
      Promise.resolve(cards.find(({ id }) => id === reference && id !== 'declining') ?? null),
    forgetCard: () => Promise.resolve(),
    listReversals: () => Promise.resolve([]),
    readEvent: () => null,
  };
}
