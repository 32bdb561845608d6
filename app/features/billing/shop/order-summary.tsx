import type { ReactElement } from 'react';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { leastCharge } from '#domain/billing/pricing.ts';
import { day, hour, minute, second } from '#domain/time.ts';
import type { Order } from './types.ts';
import { useWording } from './use-wording.ts';

function useContents({ product, periodStart, periodEnd }: Order): string[] {
  const { t } = useTranslation('shop');
  const format = useFormat();
  const wording = useWording();
  if (product.kind === 'package') return product.rewards.slice(1).map(wording.bonus);
  if (product.kind === 'special')
    return [
      ...product.rewards.map(wording.reward),
      ...(product.coupon ? [wording.coupon(product.coupon)] : []),
    ];

  const lines: string[] = [t('summary.monthly', { amount: format.money(product.monthlyWon) })];
  if (periodStart && periodEnd) lines.push(`${format.date(periodStart)} – ${format.date(periodEnd)}`);
  if (product.kind === 'upgrade') {
    if (product.from.cancelAtPeriodEnd) lines.push(t('summary.resumes'));
    const left = product.proration.seconds * second;
    lines.push(
      t('summary.timeLeft', {
        days: Math.floor(left / day),
        hours: Math.floor((left % day) / hour),
        minutes: Math.floor((left % hour) / minute),
        seconds: (left % minute) / second,
      }),
    );
  }
  return lines;
}

/** The items and the sums, the same before paying and on the receipt. */
export function OrderSummary({ order }: { order: Order }): ReactElement {
  const { t } = useTranslation('shop');
  const format = useFormat();
  const wording = useWording();
  const contents = useContents(order);
  const { product, currency, discount, waived } = order;

  const sums: [label: string, amount: number][] =
    product.kind === 'upgrade'
      ? [
          [t('summary.remaining', { plan: t(`plans.${product.tier}`) }), product.proration.charge],
          [t('summary.unused', { plan: t(`plans.${product.from.tier}`) }), -product.proration.credit || 0],
        ]
      : [[t('summary.price'), order.listAmount]];
  if (discount > 0) sums.push([t('summary.coupon'), -discount]);
  if (waived > 0) sums.push([t('summary.waived'), -waived]);

  return (
    <div className="rounded-card bg-fill p-4">
      <p className="type-h3">{wording.product(product)}</p>
      <ul className="type-small text-text-2">
        {contents.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
      <dl className="mt-3 grid gap-2 text-text-2">
        {sums.map(([label, amount]) => (
          <div key={label} className="flex justify-between gap-4">
            <dt>{label}</dt>
            <dd className="whitespace-nowrap text-text">{format.money(amount, currency)}</dd>
          </div>
        ))}
        <div className="flex justify-between gap-4 border-t border-fill-strong pt-2.5 font-bold text-text">
          <dt>{t('summary.total')}</dt>
          <dd>{format.money(order.amount, currency)}</dd>
        </div>
      </dl>
      {waived > 0 && (
        <p className="mt-2 type-small text-text-2">
          {t('summary.waivedWhy', { least: format.money(leastCharge[currency], currency) })}
        </p>
      )}
    </div>
  );
}
