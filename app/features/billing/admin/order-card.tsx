import type { ReactElement } from 'react';
import { useAccountName } from '#app/features/base/use-account-name.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { FactList } from '#app/ui/fact-list.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { assets } from '#domain/money.ts';
import { OrderStateBadge } from '../shop/order-state.tsx';
import { OrderSummary } from '../shop/order-summary.tsx';
import { useWording } from '../shop/use-wording.ts';
import { Editor } from './editor.tsx';
import { Entry } from './fields.tsx';

/** An order with the one thing that can be done to it: clearing its flag, or else refunding it. */
export function OrderCard({
  order,
}: {
  order: Outputs['billingAdmin']['orders']['items'][number];
}): ReactElement {
  const { t } = useTranslation(['billingAdmin', 'shop']);
  const nameOf = useAccountName();
  const format = useFormat();
  const wording = useWording();
  const { flag, shortfall, currency } = order;
  const action = flag ? 'clearFlag' : order.state === 'paid' ? 'refund' : undefined;
  const missing = assets.flatMap((asset) =>
    shortfall?.[asset] ? [wording.reward({ asset, amount: shortfall[asset] })] : [],
  );
  if (shortfall?.coupon) missing.push(t('shop:coupon.title'));

  return (
    <Editor
      name={order.id}
      id={order.id}
      submit={action ? t(`orders.${action}`) : null}
      title={`${nameOf(order.username)} · ${wording.product(order.product)}`}
      note={
        <span className="flex flex-wrap items-center gap-2">
          {format.dateTime(order.createdAt)} · {format.money(order.amount, currency)}
          <OrderStateBadge state={order.state} />
          {flag && <Badge tone="danger">{t('orders.flagged')}</Badge>}
        </span>
      }
    >
      <div className="col-span-full grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <OrderSummary order={order} />
        <FactList
          facts={[
            [t('shop:receipt.invoice'), order.invoiceNumber ?? ''],
            [t('orders.payment'), order.paymentId ?? ''],
            [
              t('shop:checkout.method'),
              order.paidWith === 'bank' ? t('shop:mock.bank') : (order.paidWith ?? ''),
            ],
            [
              t('shop:receipt.refundedAmount'),
              order.refundedAmount > 0 ? format.money(order.refundedAmount, currency) : '',
            ],
            [t('orders.shortfall'), missing],
          ]}
        />
      </div>
      {flag && (
        <Notice tone="warning" className="col-span-full">
          {t(`flags.${flag}`)}
        </Notice>
      )}
      {action && <input type="hidden" name="intent" value={action} />}
      {action && <Entry name="reason" type="text" wide />}
    </Editor>
  );
}
