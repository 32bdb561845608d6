import type { Stripe } from '@stripe/stripe-js';
import { useEffect, useRef, useState } from 'react';
import type { Answer } from '#app/lib/call.ts';
import { useTranslation } from '#app/lib/texts.ts';

export type StripeSession =
  | { state: 'preparing' }
  | { state: 'failed'; message: string; retry: () => void }
  /** With no secret, nothing is left to pay. */
  | { state: 'ready'; stripe: Stripe; clientSecret: string | null };

export type Prepare = () => Promise<Answer<{ clientSecret: string | null }>>;

async function loadScript(publishableKey: string): Promise<Stripe | null> {
  // The `pure` entry adds Stripe's script when it is called, and not on import.
  const { loadStripe } = await import('@stripe/stripe-js/pure');
  return loadStripe(publishableKey);
}

/** Loads Stripe's script, and asks our server for the secret of the payment or card set-up. */
export function useStripe(publishableKey: string, prepare: Prepare): StripeSession {
  const { t } = useTranslation('shop');
  const [session, setSession] = useState<StripeSession>({ state: 'preparing' });
  const first = useRef({ prepare, t });

  useEffect(() => {
    function attempt(): void {
      setSession({ state: 'preparing' });
      const { prepare, t } = first.current;
      void Promise.all([loadScript(publishableKey).catch(() => null), prepare()]).then(
        ([stripe, { data, failure }]) =>
          setSession(
            stripe && data
              ? { state: 'ready', stripe, clientSecret: data.clientSecret }
              : { state: 'failed', message: failure?.message ?? t('card.loadFailed'), retry: attempt },
          ),
      );
    }
    attempt();
  }, [publishableKey]);

  return session;
}
