import { useTranslation } from '#app/lib/texts.ts';
import { isCurrency, type Asset } from '#domain/money.ts';

export function useAssetName(): (asset: Asset) => string {
  const { t } = useTranslation(['wallet', 'common']);
  return (asset) => (isCurrency(asset) ? t(`common:currency.${asset}`) : t(`tickets.${asset}`));
}
