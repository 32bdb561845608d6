import type { Stripe } from '@stripe/stripe-js';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { messageOf } from './client.ts';

export type StripeSession =
  | { state: 'preparing' }
  | { state: 'failed'; message: string; retry: () => void }
  /** With no secret, nothing is left to pay. */
  | { state: 'ready'; stripe: Stripe; clientSecret: string | null };

type Prepare = () => Promise<{ clientSecret: string | null }>;

async function start(publishableKey: string, prepare: Prepare): Promise<StripeSession> {
  // The `pure` entry adds Stripe's script when it is called, and not on import.
  const { loadStripe } = await import('@stripe/stripe-js/pure');
  const [stripe, { clientSecret }] = await Promise.all([loadStripe(publishableKey), prepare()]);
  if (!stripe) throw new Error('Stripe.js is not available');
  return { state: 'ready', stripe, clientSecret };
}

/** Loads Stripe's script, and asks our server for the secret of the payment or card set-up. */
export function useStripe(publishableKey: string, prepare: Prepare): StripeSession {
  const { t } = useTranslation('shop');
  const [session, setSession] = useState<StripeSession>({ state: 'preparing' });
  const first = useRef({ prepare, t });

  useEffect(() => {
    function attempt(): void {
      setSession({ state: 'preparing' });
      start(publishableKey, first.current.prepare).then(setSession, (error: unknown) =>
        setSession({
          state: 'failed',
          message: messageOf(error) ?? first.current.t('card.loadFailed'),
          retry: attempt,
        }),
      );
    }
    attempt();
  }, [publishableKey]);

  return session;
}
