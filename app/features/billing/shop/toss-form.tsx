import type { TossPaymentsPayment } from '@tosspayments/tosspayments-sdk';
import { useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import { mutate } from '#app/lib/call.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { OptionCard } from '#app/ui/option-card.tsx';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import { truncate } from '#domain/text.ts';
import type { Order, Till } from './types.ts';
import type { Prepare } from './use-stripe.ts';
import { useWording } from './use-wording.ts';

interface TossWindow {
  /** Opens it for this customer, or for anyone. */
  payment: (customerKey?: string) => TossPaymentsPayment;
  back: { successUrl: string; failUrl: string; windowTarget: 'self' };
  clientSecret: string;
  form: FormData;
}

interface TossProps {
  till: Till;
  label: string;
  /** The page that Toss sends the buyer back to, whether or not they went through with it. */
  returnTo: string;
}

interface WindowFormProps extends TossProps {
  prepare: Prepare;
  open: (window: TossWindow) => Promise<unknown>;
  variant?: 'red' | 'quiet';
  onSettled?: () => void;
  children?: ReactNode;
}

/** Toss's script is fetched only when the button is pressed. */
function WindowForm({
  till,
  label,
  returnTo,
  prepare,
  open,
  variant = 'red',
  onSettled,
  children,
}: WindowFormProps): ReactElement {
  const { t } = useTranslation('shop');
  const hydrated = useHydrated();
  const [opening, setOpening] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (opening) return;
    const form = new FormData(event.currentTarget);
    setOpening(true);
    setProblem(undefined);
    try {
      const { loadTossPayments, ANONYMOUS } = await import('@tosspayments/tosspayments-sdk');
      const [toss, { data, failure }] = await Promise.all([
        loadTossPayments(till.tossClientKey ?? ''),
        prepare(),
      ]);
      if (!data) return setProblem(failure?.message ?? t('card.loadFailed'));
      if (!data.clientSecret) return onSettled?.();
      const url = location.origin + returnTo;
      // The whole page goes to Toss, as it must on a phone. A frame would lie dead under our modal dialog.
      const back = { successUrl: url, failUrl: url, windowTarget: 'self' } as const;
      const payment: TossWindow['payment'] = (customerKey = ANONYMOUS) => toss.payment({ customerKey });
      // Not waited for: the page is left, and the button must work if the back button restores it.
      open({ payment, back, clientSecret: data.clientSecret, form }).catch(({ code }: { code?: string }) =>
        setProblem(t(code === 'USER_CANCEL' ? 'toss.left' : 'card.unexpected')),
      );
    } catch {
      setProblem(t('card.loadFailed'));
    } finally {
      setOpening(false);
    }
  }

  if (!hydrated) return <Notice tone="grey">{t('card.needsScript')}</Notice>;
  return (
    <form onSubmit={submit} className="grid grid-cols-1 gap-3">
      {children}
      {problem && <Notice tone="danger">{problem}</Notice>}
      <div className={variant === 'red' ? 'action-bar grid' : 'grid'}>
        <Button type="submit" variant={variant} size="lg" pending={opening}>
          {label}
        </Button>
      </div>
    </form>
  );
}

/** Pays for a package. Easy pay is offered in the window for cards. */
export function TossForm({
  order,
  ...props
}: TossProps & { order: Order; onSettled: () => void }): ReactElement {
  const { t } = useTranslation('shop');
  const wording = useWording();

  function open({ payment, back, clientSecret, form }: TossWindow): Promise<unknown> {
    const request = {
      ...back,
      orderId: clientSecret,
      orderName: truncate(wording.product(order.product), 90),
      amount: { currency: order.currency, value: order.amount },
    };
    return form.get('method') === 'TRANSFER'
      ? payment().requestPayment({ ...request, method: 'TRANSFER' })
      : payment().requestPayment({ ...request, method: 'CARD' });
  }

  return (
    <WindowForm {...props} prepare={() => mutate('shop.prepare', { orderId: order.id })} open={open}>
      <fieldset className="grid min-w-0 gap-2">
        <legend className="mb-2 type-label">{t('checkout.method')}</legend>
        <OptionCard
          name="method"
          value="CARD"
          title={t('toss.card')}
          description={t('toss.easyPay')}
          defaultChecked
        />
        <OptionCard name="method" value="TRANSFER" title={t('toss.transfer')} />
      </fieldset>
    </WindowForm>
  );
}

/** Registers a card for a plan. */
export function TossCardForm(props: TossProps & Pick<WindowFormProps, 'variant'>): ReactElement {
  return (
    <WindowForm
      {...props}
      prepare={() => mutate('shop.startCardSetup', undefined)}
      open={({ payment, back, clientSecret }) =>
        payment(clientSecret).requestBillingAuth({ ...back, method: 'CARD' })
      }
    />
  );
}
