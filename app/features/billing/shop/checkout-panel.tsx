import type { StripeError } from '@stripe/stripe-js';
import { useLocation } from '@remix-run/react';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { mutate } from '#app/lib/call.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { toast } from '#app/ui/toast.ts';
import { mockCards, refundWindowDays } from '#domain/billing/orders.ts';
import { MockMethods } from './mock-methods.tsx';
import { OrderSummary } from './order-summary.tsx';
import { ProviderNotice } from './provider-notice.tsx';
import { StripeForm, type CardAttempt } from './stripe-form.tsx';
import { TossCardForm, TossForm } from './toss-form.tsx';
import type { Order, Till } from './types.ts';
import { useStep } from './use-step.ts';

interface CheckoutPanelProps {
  order: Order;
  till: Till;
  onOrder?: (order: Order) => void;
}

export function CheckoutPanel({ order, till, onOrder }: CheckoutPanelProps): ReactElement {
  const { t } = useTranslation('shop');
  const format = useFormat();
  const step = useStep(onOrder);
  const { fetcher, pending, failure, values } = step;
  const action = `/checkout/${order.id}`;
  const isPlan = !('rewards' in order.product);
  const { pathname, search } = useLocation();
  const returnTo = onOrder
    ? `${action}?${new URLSearchParams({ back: pathname + search }).toString()}`
    : action;
  const savedCard = till.savedCards.find(({ provider }) => provider === order.provider) ?? null;
  const free = order.amount === 0;
  const label = free
    ? t('checkout.getFree')
    : t('checkout.pay', { amount: format.money(order.amount, order.currency) });
  const keepCard = !isPlan && <Checkbox name="keepCard" label={t('checkout.keepCard')} />;

  // A conflict ends the order, and the page then replaces this panel along with its message.
  useEffect(() => {
    if (failure?.status === 409) toast.error(failure.message);
  }, [failure]);

  const confirm = (): void =>
    fetcher.submit({ intent: 'confirm', ...(onOrder && { inline: '' }) }, { method: 'post', action });

  async function send({ stripe, clientSecret, method, form }: CardAttempt): Promise<StripeError | undefined> {
    const { error } = await stripe.confirmCardPayment(clientSecret, {
      payment_method: method,
      ...(form.has('keepCard') && { setup_future_usage: 'off_session' }),
    });
    // Paid or cancelled in the meantime: our server knows which.
    if (error && error.code !== 'payment_intent_unexpected_state') return error;
    confirm();
  }

  const payButton = (
    <div className="action-bar grid">
      <Button type="submit" variant="red" size="lg" pending={pending}>
        {pending ? t('checkout.paying') : label}
      </Button>
    </div>
  );
  const formWith = (fields: ReactNode): ReactElement => (
    <Form form={step} action={action} className="grid grid-cols-1 gap-3">
      {fields}
      {payButton}
    </Form>
  );

  function paymentForm(): ReactElement {
    if (free) return formWith(null);
    if (order.provider === 'mock')
      return formWith(
        <>
          <MockMethods
            methods={isPlan ? mockCards : ['card', 'bank', 'declining']}
            saved={savedCard?.label}
            chosen={values?.method}
          />
          {keepCard}
        </>,
      );
    if (order.provider === 'stripe')
      return (
        <StripeForm
          till={{ ...till, savedCard }}
          label={label}
          pending={pending}
          prepare={() => mutate('shop.prepare', { orderId: order.id })}
          send={send}
          onSettled={confirm}
        >
          {keepCard}
        </StripeForm>
      );
    const toss = { till, label, returnTo };
    if (!isPlan) return <TossForm {...toss} order={order} onSettled={confirm} />;
    if (!savedCard) return <TossCardForm {...toss} />;
    return (
      <div className="grid grid-cols-1 gap-1">
        {formWith(
          <p className="rounded-card bg-fill p-4 font-semibold">
            {t('checkout.savedCard', { card: savedCard.label })}
          </p>,
        )}
        <TossCardForm {...toss} label={t('toss.anotherCard')} variant="quiet" />
      </div>
    );
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      <ProviderNotice provider={till.provider && order.provider} />
      <OrderSummary order={order} />
      <div className="grid gap-1 type-small text-text-3">
        {isPlan && <p>{t('checkout.planTerms')}</p>}
        <p>{t(isPlan ? 'checkout.withdrawPlan' : 'checkout.withdraw', { days: refundWindowDays })}</p>
      </div>
      {till.isMinor && <Notice tone="grey">{t('checkout.minor')}</Notice>}
      {failure && <Notice tone="danger">{failure.message}</Notice>}
      {paymentForm()}
      <Form form={step} action={action} className="-mt-3 grid">
        <Button type="submit" name="intent" value="cancel" variant="quiet" disabled={pending}>
          {t('checkout.cancel')}
        </Button>
      </Form>
    </div>
  );
}
