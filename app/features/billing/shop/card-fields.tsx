import type {
  PaymentMethodCreateParams,
  Stripe,
  StripeCardElement,
  StripeElementLocale,
} from '@stripe/stripe-js';
import { useEffect, useRef, type MutableRefObject, type ReactElement } from 'react';
import { useRootData } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Select } from '#app/ui/select.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { payerCountries } from '#domain/billing/orders.ts';
import type { Locale } from '#domain/locale.ts';

const stripeLocales: Record<Locale, StripeElementLocale> = {
  ko: 'ko',
  en: 'en',
  ja: 'ja',
  'zh-CN': 'zh',
  'zh-TW': 'zh-TW',
};

export function billingDetails(form: FormData): PaymentMethodCreateParams.BillingDetails {
  const read = (name: string): string | undefined => String(form.get(name) ?? '').trim() || undefined;
  return {
    name: read('name'),
    email: read('email'),
    address: {
      line1: read('line1'),
      city: read('city'),
      postal_code: read('postalCode'),
      country: read('country'),
    },
  };
}

interface CardFieldsProps {
  stripe: Stripe;
  email: string;
  /** Receives Stripe's card element, whose contents this page cannot read. */
  card: MutableRefObject<StripeCardElement | undefined>;
}

export function CardFields({ stripe, email, card }: CardFieldsProps): ReactElement {
  const { t } = useTranslation('shop');
  const { locale } = useRootData();
  const slot = useRef<HTMLDivElement>(null);
  const countries = new Intl.DisplayNames(locale, { type: 'region' });

  useEffect(() => {
    if (!slot.current) return;
    const style = { base: { color: getComputedStyle(slot.current).color, fontSize: '16px' } };
    const element = stripe
      .elements({ locale: stripeLocales[locale] })
      .create('card', { hidePostalCode: true, style });
    element.mount(slot.current);
    card.current = element;
    return () => element.destroy();
  }, [stripe, locale, card]);

  return (
    <div className="grid grid-cols-2 gap-3">
      <fieldset className="col-span-2 min-w-0">
        <legend className="mb-2 type-label">{t('card.details')}</legend>
        <div ref={slot} className="min-h-12 rounded-control border border-line-strong bg-surface p-3.5" />
      </fieldset>
      <TextField
        name="name"
        label={t('card.name')}
        required
        pattern=".*\S.*"
        maxLength={100}
        autoComplete="cc-name"
        className="col-span-2"
      />
      {email && (
        <TextField name="email" label={t('card.email')} value={email} readOnly className="col-span-2" />
      )}
      <Select name="country" label={t('card.country')} defaultValue="KR" required>
        {payerCountries.map((country) => (
          <option key={country} value={country}>
            {countries.of(country)}
          </option>
        ))}
      </Select>
      <TextField name="postalCode" label={t('card.postalCode')} maxLength={20} autoComplete="postal-code" />
      <TextField name="city" label={t('card.city')} maxLength={100} autoComplete="address-level2" />
      <TextField name="line1" label={t('card.address')} maxLength={200} autoComplete="address-line1" />
    </div>
  );
}
