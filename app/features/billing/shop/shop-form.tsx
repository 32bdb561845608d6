import { useEffect, useState, type MouseEvent, type ReactElement } from 'react';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Coin } from '#app/ui/coin.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Select } from '#app/ui/select.tsx';
import { toast } from '#app/ui/toast.ts';
import { refundWindowDays } from '#domain/billing/orders.ts';
import { priceWith, type PayCurrency } from '#domain/billing/pricing.ts';
import { currencies } from '#domain/money.ts';
import type { ShelfType } from './open-shop.ts';
import { PackageRow } from './package-row.tsx';
import { ProviderNotice } from './provider-notice.tsx';
import { SpecialCard } from './special-card.tsx';
import type { Catalogue, Order } from './types.ts';
import { useStep } from './use-step.ts';
import { useWording } from './use-wording.ts';

export interface Shelf {
  type: ShelfType;
  currency: PayCurrency;
}

interface ShopFormProps {
  catalogue: Catalogue;
  shelf: Shelf;
  onOrder?: (order: Order) => void;
}

export function ShopForm({ catalogue, shelf: first, onOrder }: ShopFormProps): ReactElement {
  const { t } = useTranslation('shop');
  const format = useFormat();
  const wording = useWording();
  const step = useStep(onOrder);
  const { pending, failure, values } = step;
  const [shelf, setShelf] = useState(first);
  const [packageId, setPackageId] = useState(values?.packageId);
  const [couponId, setCouponId] = useState(values?.couponId ?? '');

  useEffect(() => {
    if (failure) toast.error(failure.fields.packageId ?? failure.message);
  }, [failure]);

  const { type } = shelf;
  const currency = catalogue.dollarProvider ? shelf.currency : 'KRW';
  const provider = currency === 'USD' ? catalogue.dollarProvider : catalogue.provider;
  const offers = catalogue.packages.filter(({ asset }) => asset === type);
  const chosen = offers.find(({ id }) => id === packageId);
  const coupon = catalogue.coupons.find(({ id }) => id === couponId);
  const bill = chosen && priceWith(chosen, currency, coupon);
  const closed = catalogue.provider === null;
  const action = `/shop?type=${type}&currency=${currency}`;

  function linkTo(change: Partial<Shelf>): { to: string; onClick: (event: MouseEvent) => void } {
    const next = { ...shelf, ...change };
    return {
      to: `/shop?type=${next.type}&currency=${next.currency}`,
      onClick(event) {
        event.preventDefault();
        setShelf(next);
      },
    };
  }

  const otherCurrency = catalogue.dollarProvider && (
    <ButtonLink
      {...linkTo({ currency: currency === 'KRW' ? 'USD' : 'KRW' })}
      variant="quiet"
      className="shrink-0"
    >
      {t(currency === 'KRW' ? 'payInUsd' : 'payInKrw')}
    </ButtonLink>
  );
  const specials = catalogue.specials.length > 0 && (
    <Form form={step} action={action} className="grid grid-cols-1 gap-3">
      {catalogue.specials.map((special) => (
        <SpecialCard key={special.id} special={special} currency={currency} disabled={closed || pending} />
      ))}
    </Form>
  );
  if (type === 'special')
    return (
      <div className="grid grid-cols-1 gap-4">
        <ProviderNotice provider={provider} />
        {failure && <Notice tone="danger">{failure.message}</Notice>}
        {specials || <p className="py-8 text-center text-text-3">{t('noPackages')}</p>}
        <div className="flex flex-wrap justify-between">
          <ButtonLink {...linkTo({ type: 'cash' })} variant="quiet">
            {t('topUp.cash')}
          </ButtonLink>
          {otherCurrency}
        </div>
      </div>
    );

  return (
    <div className="grid grid-cols-1 gap-4">
      <ProviderNotice provider={provider} />
      <Form form={step} action={action} className="grid grid-cols-1 gap-3">
        <div className="flex rounded-[14px] bg-fill p-[3px]">
          {currencies.map((asset) => (
            <ButtonLink
              key={asset}
              {...linkTo({ type: asset })}
              variant="quiet"
              aria-current={asset === type || undefined}
              className="flex-1 aria-[current]:bg-surface aria-[current]:text-text aria-[current]:inset-ring aria-[current]:inset-ring-line-strong"
            >
              <Coin currency={asset} size={18} />
              {t(`topUp.${asset}`)}
            </ButtonLink>
          ))}
        </div>
        <fieldset className="grid min-w-0 gap-1">
          <legend className="sr-only">{t(`topUp.${type}`)}</legend>
          {offers.map((offer) => (
            <PackageRow
              key={offer.id}
              offer={offer}
              currency={currency}
              checked={offer === chosen}
              onChoose={() => setPackageId(offer.id)}
            />
          ))}
          {offers.length === 0 && <p className="py-8 text-center text-text-3">{t('noPackages')}</p>}
        </fieldset>
        {catalogue.coupons.length > 0 && (
          <Select
            name="couponId"
            label={t('coupon.title')}
            hint={
              coupon &&
              [
                wording.text(coupon.reason),
                wording.text(coupon.description),
                t('coupon.until', { day: coupon.expiresOn }),
              ]
                .filter(Boolean)
                .join(' · ')
            }
            value={coupon?.id ?? ''}
            onChange={({ target }) => {
              setCouponId(target.value);
              if (target.value) toast.success(t('coupon.applied'));
              else toast.info(t('coupon.removed'));
            }}
          >
            <option value="">{t('coupon.none')}</option>
            {catalogue.coupons.map((owned) => (
              <option key={owned.id} value={owned.id} disabled={owned.expired}>
                {owned.expired
                  ? t('coupon.expired', { coupon: wording.coupon(owned) })
                  : wording.coupon(owned)}
              </option>
            ))}
          </Select>
        )}
        {failure && <Notice tone="danger">{failure.fields.packageId ?? failure.message}</Notice>}
        <div className="action-bar grid">
          <Button type="submit" variant="red" size="lg" pending={pending} disabled={closed}>
            {bill ? t('continueFor', { amount: format.money(bill.amount, currency) }) : t('continue')}
          </Button>
        </div>
        <div className="flex items-center justify-between gap-3">
          <p className="type-small text-text-3">{t('refundRule', { days: refundWindowDays })}</p>
          {otherCurrency}
        </div>
      </Form>
      {specials}
    </div>
  );
}
