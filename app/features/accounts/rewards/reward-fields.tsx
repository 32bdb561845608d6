import type { ReactElement } from 'react';
import { useAssetName } from '#app/features/billing/wallet/use-asset-name.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { FieldError } from '#app/ui/field-error.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import type { FieldOf } from '#app/ui/use-form.ts';
import { currencies, tickets, type Asset } from '#domain/money.ts';

type Items = Outputs['rewards']['settings']['standard'][number]['items'];

/** An amount for each asset. `rewardItemsOf` reads them back. */
export function RewardFields({ field, items }: { field: FieldOf; items: Items }): ReactElement {
  const { t } = useTranslation('rewards');
  const assetName = useAssetName();
  const hours = items.find((item) => item.expiresInHours !== null)?.expiresInHours;
  const amount = (asset: Asset): ReactElement => (
    <TextField
      key={asset}
      {...field(asset, String(items.find((item) => item.asset === asset)?.amount ?? ''))}
      inputMode="numeric"
      label={assetName(asset)}
    />
  );
  const { error } = field('items');
  return (
    <>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
        {currencies.map(amount)}
        <TextField
          {...field('days', hours ? String(hours / 24) : '')}
          inputMode="numeric"
          label={t('fields.days')}
          hint={t('daysHint')}
        />
      </div>
      <details>
        <summary className="py-2.5 type-label">{t('tickets')}</summary>
        <div className="mt-2 grid grid-cols-2 gap-3 sm:grid-cols-3">{tickets.map(amount)}</div>
      </details>
      {error && <FieldError>{error}</FieldError>}
    </>
  );
}
