import { useFormat } from '#app/lib/format.ts';
import { useRootData } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { wordingIn, type Discount, type Wording } from '#domain/billing/pricing.ts';
import type { Product, Reward } from '#domain/billing/product.ts';
import { isCurrency } from '#domain/money.ts';
import { useAssetName } from '../wallet/use-asset-name.ts';

interface ShopWording {
  text: (wording: Wording) => string;
  reward: (reward: Pick<Reward, 'asset' | 'amount'>) => string;
  package: (name: Wording | undefined, base: Pick<Reward, 'asset' | 'amount'> | undefined) => string;
  bonus: (reward: Reward) => string;
  coupon: (coupon: Discount & { name: Wording }) => string;
  product: (product: Product) => string;
}

/** A name may be shown in a language that it was not written for. */
const saysCoupon = /쿠폰|할인권|coupon|voucher|クーポン|券/i;

/** Names for what the shop sells. The route needs the `shop` and `wallet` texts. */
export function useWording(): ShopWording {
  const { t } = useTranslation('shop');
  const { locale } = useRootData();
  const format = useFormat();
  const assetName = useAssetName();

  const text: ShopWording['text'] = (wording) => wordingIn(wording, locale);
  const reward: ShopWording['reward'] = ({ asset, amount }) =>
    t(isCurrency(asset) ? 'reward.currency' : 'reward.ticket', { amount, asset: assetName(asset) });
  const named: ShopWording['package'] = (name, base) =>
    [name && text(name), base && reward(base)].filter(Boolean).join(' · ');

  return {
    text,
    reward,
    package: named,
    bonus(bonus) {
      const hours = bonus.expiresInHours ?? 0;
      const lasts =
        hours % 24 === 0 ? t('reward.days', { count: hours / 24 }) : t('reward.hours', { count: hours });
      return t('reward.bonus', { reward: reward(bonus), lasts });
    },
    coupon({ name, kind, value }) {
      const off = kind === 'percentage' ? `${value}%` : format.money(value);
      return t(saysCoupon.test(text(name)) ? 'coupon.named' : 'coupon.label', { name: text(name), off });
    },
    product(product) {
      if (product.kind === 'special') return text(product.name);
      if (product.kind === 'package') return named(product.name, product.rewards[0]);
      return t(`product.${product.kind}`, { plan: t(`plans.${product.tier}`) });
    },
  };
}
