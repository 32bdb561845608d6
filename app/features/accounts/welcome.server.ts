import type { AppLoadContext } from '@remix-run/node';
import type { Outputs } from '#app/lib/api.ts';
import { isCurrency } from '#domain/money.ts';

/** Greets a new member, and names what they were really given. */
export function welcomeMessage(
  { t, locale }: AppLoadContext,
  { viewer, reward }: Outputs['accounts']['signUp'],
): string {
  const name = viewer.displayName;
  const gifts = reward.flatMap(({ asset, amount }) =>
    isCurrency(asset) ? [t(`accounts:signup.gift.${asset}`, { amount })] : [],
  );
  const count = reward.reduce((total, { asset, amount }) => (isCurrency(asset) ? total : total + amount), 0);
  if (count > 0) gifts.push(t('accounts:signup.gift.tickets', { count }));
  if (gifts.length === 0) return t('accounts:signup.done', { name });
  return t('accounts:signup.doneWithGifts', {
    name,
    gifts: new Intl.ListFormat(locale, { style: 'narrow' }).format(gifts),
  });
}
