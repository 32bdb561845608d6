import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import type { Resources } from '#app/locales/resources.ts';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { Select } from '#app/ui/select.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import type { Wording } from '#domain/billing/pricing.ts';
import { localeNames, locales } from '#domain/locale.ts';
import { useRefusal } from './editor.tsx';

type FieldName = keyof Resources['billingAdmin']['fields'];

/** A field is named after its procedure's input, whose label it takes unless it has one of its own. */
type Named = { name: FieldName; label?: undefined } | { name: string; label: string };
type Value = string | number | null | undefined;

interface Control {
  name: string;
  label: string;
  defaultValue: string | number;
  error: string | undefined;
}

function useControl(named: Named, value: Value): Control {
  const { t } = useTranslation('billingAdmin');
  const refusal = useRefusal();
  return {
    name: named.name,
    label: named.label === undefined ? t(`fields.${named.name}`) : named.label,
    defaultValue: refusal?.values[named.name] ?? value ?? '',
    // A list's fault is reported under its item, as `tags.0`.
    error: Object.entries(refusal?.failure.fields ?? {}).find(
      ([path]) => path.replace(/\.\d+$/, '') === named.name,
    )?.[1],
  };
}

type EntryProps = Named & {
  value?: Value;
  hint?: string;
  type?: 'number' | 'text' | 'date' | 'datetime-local';
  wide?: boolean;
};

export function Entry({ value, hint, type = 'number', wide, ...named }: EntryProps): ReactElement {
  const control = useControl(named, value);
  // A text box, so that "9,900" and full-width digits are read as people mean them.
  const kind = type === 'number' ? ({ inputMode: 'numeric' } as const) : { type };
  return (
    <TextField
      {...control}
      {...kind}
      hint={hint}
      autoComplete="off"
      className={wide ? 'col-span-full' : undefined}
    />
  );
}

export function Choice({
  value,
  options,
  ...named
}: Named & { value?: Value; options: (readonly [value: string, label: string])[] }): ReactElement {
  return (
    <Select {...useControl(named, value ?? options[0]?.[0])}>
      {options.map(([option, label]) => (
        <option key={option} value={option}>
          {label}
        </option>
      ))}
    </Select>
  );
}

export function Toggle({ name, value }: { name: FieldName; value: boolean | undefined }): ReactElement {
  const { t } = useTranslation('billingAdmin');
  const refusal = useRefusal();
  return (
    <Checkbox
      name={name}
      label={t(`fields.${name}`)}
      defaultChecked={refusal ? name in refusal.values : value}
      className="self-end"
    />
  );
}

/** One box for each language. */
export function WordingEntries({ name, value }: { name: FieldName; value?: Wording }): ReactElement {
  const { t } = useTranslation('billingAdmin');
  return (
    <>
      {locales.map((locale) => (
        <Entry
          key={locale}
          type="text"
          name={`${name}.${locale}`}
          label={`${t(`fields.${name}`)} (${localeNames[locale]})`}
          value={value?.[locale]}
          wide={locale === 'ko'}
          hint={locale === 'ko' ? t('hints.fallback') : undefined}
        />
      ))}
    </>
  );
}

interface Listing {
  priceWon: number;
  priceCents: number;
  priceId?: string;
  testPriceId?: string;
  displayOrder: number;
  isActive: boolean;
}

export function ListingEntries({ row }: { row?: Listing }): ReactElement {
  const { t } = useTranslation('billingAdmin');
  return (
    <>
      <Entry name="priceWon" value={row?.priceWon} />
      <Entry name="priceCents" value={row?.priceCents} hint={t('hints.cents')} />
      <Entry name="priceId" type="text" value={row?.priceId} hint={t('hints.priceId')} />
      <Entry name="testPriceId" type="text" value={row?.testPriceId} />
      <Entry name="displayOrder" value={row?.displayOrder ?? 100} />
      <Toggle name="isActive" value={row?.isActive ?? true} />
    </>
  );
}

export function GiftEntries(): ReactElement {
  const { t } = useTranslation('billingAdmin');
  return (
    <>
      <Entry name="recipients" type="text" hint={t('hints.recipients')} wide />
      <Entry name="reason" type="text" wide />
    </>
  );
}
