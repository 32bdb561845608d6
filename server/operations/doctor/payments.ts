import type { Config } from '#server/platform/config.ts';
import { checkStripe } from '#server/providers/payment/stripe.ts';
import { checkToss } from '#server/providers/payment/toss-api.ts';
import type { StripeSettings, TossSettings } from '#server/providers/payment/types.ts';
import { attempt, type Finding } from './finding.ts';

const subject = 'Payments';

async function checkProvider(settings: StripeSettings | TossSettings): Promise<Finding> {
  switch (settings.provider) {
    case 'stripe':
      return attempt({
        subject,
        works: 'Stripe takes the secret key. Only a delivered event can prove STRIPE_WEBHOOK_SECRET.',
        advice: 'Check STRIPE_SECRET_KEY.',
        run: () => checkStripe(settings),
      });
    case 'toss':
      return attempt({
        subject,
        works:
          'Toss Payments takes the secret key. Only a checkout can prove TOSS_CLIENT_KEY and the contract for billing.',
        advice: 'Check TOSS_SECRET_KEY.',
        run: () => checkToss(settings),
      });
  }
}

/** It only reads, so it spends nothing. */
export async function checkPayments({ payments }: Config): Promise<Finding | undefined> {
  const findings = await Promise.all(
    payments.filter((settings) => settings.provider !== 'mock').map(checkProvider),
  );
  const worst = findings.find(({ level }) => level === 'fault') ?? findings[0];
  return worst && { ...worst, text: findings.map(({ text }) => text).join(' ') };
}
