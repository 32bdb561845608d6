import type { Page } from '@playwright/test';
import type { FakeToss, Means } from './toss.ts';

// Stands in for Toss's script. It posts a form to the window, so the content policy has to allow that.
const script = `window.TossPayments = () => ({
  payment({ customerKey }) {
    async function open(request) {
      const form = Object.assign(document.createElement('form'), { method: 'post', action: 'https://payment-gateway.tosspayments.com/window' });
      form.append(Object.assign(document.createElement('input'), { name: 'request', value: JSON.stringify({ ...request, customerKey }) }));
      document.body.append(form);
      form.submit();
    }
    return { requestPayment: open, requestBillingAuth: open };
  },
});`;

interface WindowRequest {
  method: string;
  successUrl: string;
  failUrl: string;
  customerKey: string;
  orderId?: string;
  orderName?: string;
  amount?: { currency: string; value: number };
}

/** Answers the addresses of Toss's script and window inside the browser, so that no request leaves it. */
export async function serveTossScript(page: Page, toss: FakeToss) {
  const seen = {
    loads: 0,
    broken: false,
    means: 'card' as Means,
    request: undefined as WindowRequest | undefined,
  };
  await page.route('https://js.tosspayments.com/**', (route) => {
    seen.loads++;
    return route.fulfill({
      contentType: 'text/javascript',
      body: seen.broken ? '' : script,
      status: seen.broken ? 404 : 200,
    });
  });
  await page.route('https://payment-gateway.tosspayments.com/**', (route) => {
    const request = JSON.parse(
      new URLSearchParams(route.request().postData()!).get('request')!,
    ) as WindowRequest;
    const { orderId, amount, customerKey } = (seen.request = request);
    const link = (name: string, url: string, added: Record<string, string>) =>
      `<p><a href="${url}${url.includes('?') ? '&' : '?'}${new URLSearchParams(added)}">${name}</a></p>`;
    const approval = orderId && amount && toss.authorise(orderId, amount.value, seen.means, amount.currency);
    const result: Record<string, string> = approval
      ? { paymentKey: approval.paymentKey, orderId, amount: approval.amount }
      : { customerKey, authKey: toss.register(customerKey, seen.means) };
    return route.fulfill({
      contentType: 'text/html',
      body:
        link('Approve', request.successUrl, result) +
        link('Close', request.failUrl, { code: 'PAY_PROCESS_CANCELED', message: 'closed' }),
    });
  });
  return seen;
}
