import { field, numberField } from '#app/lib/action.server.ts';
import type { Inputs } from '#app/lib/api.ts';
import { assets, isCurrency } from '#domain/money.ts';

/** Reads `RewardFields`. Cash and paint expire after the given days; tickets never do. */
export function rewardItemsOf(form: FormData): Inputs['rewards']['setStandard']['items'] {
  const hours = field(form, 'days').trim() === '' ? null : numberField(form, 'days') * 24;
  return assets
    .filter((asset) => !['', '0'].includes(field(form, asset).trim()))
    .map((asset) => ({
      asset,
      amount: numberField(form, asset),
      expiresInHours: isCurrency(asset) ? hours : null,
    }));
}
