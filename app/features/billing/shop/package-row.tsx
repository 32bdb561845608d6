import type { ReactElement } from 'react';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { priceWith, type PayCurrency } from '#domain/billing/pricing.ts';
import type { Catalogue } from './types.ts';
import { useWording } from './use-wording.ts';

interface PackageRowProps {
  offer: Catalogue['packages'][number];
  currency: PayCurrency;
  checked: boolean;
  onChoose: () => void;
}

export function PackageRow({ offer, currency, checked, onChoose }: PackageRowProps): ReactElement {
  const { t } = useTranslation('shop');
  const format = useFormat();
  const wording = useWording();
  const [base, ...bonuses] = offer.rewards;
  return (
    <label className="flex min-h-16 cursor-pointer items-center gap-3 rounded-[14px] border-2 border-transparent px-3 py-2 transition-colors hover:bg-fill has-checked:border-accent has-checked:bg-accent-soft has-focus-visible:focus-ring">
      <input
        type="radio"
        name="packageId"
        value={offer.id}
        checked={checked}
        onChange={onChoose}
        className="size-5.5 shrink-0 appearance-none rounded-pill border border-line-strong bg-surface outline-none checked:border-7 checked:border-accent"
      />
      <span className="min-w-0 flex-1">
        <span className="flex flex-wrap items-center gap-x-1.5 text-base font-bold">
          {wording.package(offer.name, base)}
          {offer.popular && <Badge tone="ink">{t('popular')}</Badge>}
          {offer.best && <Badge tone="warning">{t('best')}</Badge>}
        </span>
        {bonuses.map((bonus, index) => (
          <span key={index} className="block type-small text-text-2">
            {wording.bonus(bonus)}
          </span>
        ))}
      </span>
      <span className="font-semibold">{format.money(priceWith(offer, currency).listAmount, currency)}</span>
    </label>
  );
}
