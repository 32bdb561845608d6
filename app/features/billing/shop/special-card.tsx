import type { ReactElement } from 'react';
import { useFormat } from '#app/lib/format.ts';
import { useNow } from '#app/lib/now.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Banner } from '#app/ui/banner.tsx';
import { Button } from '#app/ui/button.tsx';
import { priceWith, type PayCurrency } from '#domain/billing/pricing.ts';
import { day, hour } from '#domain/time.ts';
import type { Catalogue } from './types.ts';
import { useWording } from './use-wording.ts';

interface SpecialCardProps {
  special: Catalogue['specials'][number];
  currency: PayCurrency;
  disabled: boolean;
}

/** Its button submits the form around it, with `specialId`. */
export function SpecialCard({ special, currency, disabled }: SpecialCardProps): ReactElement {
  const { t } = useTranslation('shop');
  const format = useFormat();
  const wording = useWording();
  const now = useNow();
  const left = special.endsAt === null ? Infinity : Date.parse(special.endsAt) - now;
  const span = { days: Math.floor(left / day), hours: Math.floor((left % day) / hour) };
  const closed = special.purchased ? t('special.purchased') : left <= 0 ? t('special.ended') : undefined;
  const name = wording.text(special.name);

  const marks = [
    special.oneTime && t('special.oneTime'),
    left > 0 &&
      left < Infinity &&
      t(left < hour ? 'special.lastHour' : left < day ? 'special.hoursLeft' : 'special.daysLeft', span),
    special.left === null ? t('special.unlimited') : t('special.stock', { count: special.left }),
    ...special.tags,
  ].filter(Boolean);
  const contents = [
    ...special.rewards.map(wording.reward),
    ...(special.coupon ? [wording.coupon(special.coupon)] : []),
  ];

  return (
    <Banner aria-label={name} className={closed ? 'p-5 grayscale' : 'p-5'}>
      <div className="flex flex-wrap gap-1.5">
        {marks.map((mark, index) => (
          <Badge key={index} tone="on-night">
            {mark}
          </Badge>
        ))}
      </div>
      <h2 className="mt-2.5 type-h2">{name}</h2>
      <p className="type-small opacity-85">{wording.text(special.description)}</p>
      <p className="mt-2 text-sm font-medium">{contents.join(' · ')}</p>
      <div className="mt-3 flex items-center justify-between gap-3">
        <p className="text-xl font-bold">{format.money(priceWith(special, currency).listAmount, currency)}</p>
        <Button
          type="submit"
          name="specialId"
          value={special.id}
          variant="on-night"
          className="backdrop-blur-md"
          disabled={disabled || closed !== undefined}
        >
          {closed ?? t('special.buy')}
        </Button>
      </div>
    </Banner>
  );
}
