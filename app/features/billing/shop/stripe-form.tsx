import type { ConfirmCardPaymentData, Stripe, StripeCardElement, StripeError } from '@stripe/stripe-js';
import { useEffect, useRef, useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Segmented } from '#app/ui/segmented.tsx';
import { Spinner } from '#app/ui/spinner.tsx';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import { billingDetails, CardFields } from './card-fields.tsx';
import type { Till } from './types.ts';
import { useStripe, type Prepare } from './use-stripe.ts';

export interface CardAttempt {
  stripe: Stripe;
  clientSecret: string;
  method: Exclude<ConfirmCardPaymentData['payment_method'], undefined>;
  form: FormData;
}

interface StripeFormProps {
  till: Till;
  label: string;
  pending: boolean;
  prepare: Prepare;
  /** Hands the card to Stripe, which shows 3-D Secure when the bank asks for it. */
  send: (attempt: CardAttempt) => Promise<StripeError | undefined>;
  /** Called when the payment turns out to be over already. */
  onSettled?: () => void;
  /** Shown with a new card's fields. */
  children?: ReactNode;
}

export function StripeForm({
  till,
  label,
  pending,
  prepare,
  send,
  onSettled,
  children,
}: StripeFormProps): ReactElement | null {
  const { t } = useTranslation('shop');
  const hydrated = useHydrated();
  const session = useStripe(till.publishableKey ?? '', prepare);
  const card = useRef<StripeCardElement>();
  const [source, setSource] = useState<'saved' | 'new'>('saved');
  const [paying, setPaying] = useState(false);
  const [problem, setProblem] = useState<string>();
  const whenSettled = useRef(onSettled);
  const settled = session.state === 'ready' && session.clientSecret === null;
  const saved = source === 'saved' ? till.savedCard : null;

  useEffect(() => {
    if (settled) whenSettled.current?.();
  }, [settled]);

  if (!hydrated) return <Notice tone="grey">{t('card.needsScript')}</Notice>;
  if (session.state === 'failed') {
    return (
      <div className="grid gap-3">
        <Notice tone="danger">{session.message}</Notice>
        <Button onClick={session.retry}>{t('retry')}</Button>
      </div>
    );
  }
  if (settled && !pending) return null;
  if (session.state === 'preparing' || !session.clientSecret)
    return <Spinner message={t('card.preparing')} className="py-6" />;
  const { stripe, clientSecret } = session;

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const method =
      saved?.id ?? (card.current && { card: card.current, billing_details: billingDetails(form) });
    if (paying || pending || !method) return;
    setPaying(true);
    setProblem(undefined);
    const error = await send({ stripe, clientSecret, method, form }).catch(() => ({ message: undefined }));
    if (error) setProblem(error.message ?? t('card.unexpected'));
    setPaying(false);
  }

  return (
    <form onSubmit={submit} className="grid grid-cols-1 gap-3">
      <p className="type-small text-text-3">{t('card.only')}</p>
      {till.savedCard && (
        <Segmented
          name="source"
          label={t('checkout.method')}
          value={source}
          onChange={setSource}
          options={[
            { value: 'saved', label: till.savedCard.label },
            { value: 'new', label: t('card.another') },
          ]}
        />
      )}
      {!saved && <CardFields stripe={stripe} email={till.email} card={card} />}
      {!saved && children}
      {problem && <Notice tone="danger">{problem}</Notice>}
      <Button type="submit" variant="red" size="lg" pending={paying || pending}>
        {paying || pending ? t('checkout.paying') : label}
      </Button>
    </form>
  );
}
