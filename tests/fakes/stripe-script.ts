import type { Page } from '@playwright/test';
import { cardNumbers, type FakeStripe } from './stripe.ts';

// Stands in for Stripe.js: a plain input for the card, and a confirm box for 3-D Secure.
const script = `window.Stripe = () => {
  const cardOf = ({ payment_method: method }) => (typeof method === 'string' ? method : method.card.input.value);
  return {
    elements: () => ({
      create() {
        const input = Object.assign(document.createElement('input'), { ariaLabel: 'Card number' });
        return { input, mount: (slot) => slot.append(input), destroy: () => input.remove() };
      },
    }),
    confirmCardPayment: (secret, data) =>
      window.stripeConfirmPayment(secret, cardOf(data), {
        keep: Boolean(data.setup_future_usage),
        authenticated: cardOf(data) !== '${cardNumbers.threeDSecure}' || confirm('3-D Secure'),
      }, data.payment_method.billing_details),
    confirmCardSetup: (secret, data) => window.stripeConfirmSetup(secret, cardOf(data)),
  };
};`;

/** Answers the address of Stripe's script inside the browser, so that no request leaves it. */
export async function serveStripeScript(page: Page, stripe: FakeStripe) {
  const seen = { loads: 0, broken: false, billing: undefined as unknown };
  await page.route('https://js.stripe.com/**', (route) => {
    seen.loads++;
    return route.fulfill({
      contentType: 'text/javascript',
      body: seen.broken ? '' : script,
      status: seen.broken ? 404 : 200,
    });
  });
  await page.exposeFunction(
    'stripeConfirmPayment',
    (secret: string, card: string, options: object, billing: unknown) => {
      seen.billing = billing;
      return stripe.confirmPayment(secret, card, options);
    },
  );
  await page.exposeFunction('stripeConfirmSetup', stripe.confirmSetup);
  return seen;
}
