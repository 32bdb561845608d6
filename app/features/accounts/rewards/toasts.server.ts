import type { AppLoadContext } from '@remix-run/node';
import type { Outputs } from '#app/lib/api.ts';
import type { ToastMessage } from '#app/ui/toast.ts';
import { isCurrency } from '#domain/money.ts';

type Claimed = Outputs['rewards']['claim'];

/** Such as "1,000 cash, 30 paint, 6 tickets". */
export function giftsText({ t, locale }: AppLoadContext, items: Claimed[number]['items']): string {
  const gifts = items.flatMap(({ asset, amount }) =>
    isCurrency(asset) ? [t(`accounts:signup.gift.${asset}`, { amount })] : [],
  );
  const count = items.reduce((total, { asset, amount }) => (isCurrency(asset) ? total : total + amount), 0);
  if (count > 0) gifts.push(t('accounts:signup.gift.tickets', { count }));
  return new Intl.ListFormat(locale, { style: 'narrow' }).format(gifts);
}

export function rewardToasts(context: AppLoadContext, claimed: Claimed): ToastMessage[] {
  return claimed.map(({ kind, name, items }) => ({
    kind: 'success',
    message: context.t('rewards:received', {
      name: kind === 'campaign' ? (name ?? '') : context.t(`rewards:kinds.${kind}`),
      gifts: giftsText(context, items),
    }),
  }));
}
