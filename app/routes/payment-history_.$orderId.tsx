import {
  replace,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData, useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { OrderStateBadge } from '#app/features/billing/shop/order-state.tsx';
import { OrderSummary } from '#app/features/billing/shop/order-summary.tsx';
import { ProviderNotice } from '#app/features/billing/shop/provider-notice.tsx';
import { act, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { FactList } from '#app/ui/fact-list.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice, SupportLinked } from '#app/ui/notice.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { refundWindowDays } from '#domain/billing/orders.ts';

export const handle: RouteHandle = { i18n: ['shop', 'wallet'] };
export const meta = pageMeta('shop', (t) => t('receipt.title'));

export function loader({
  request,
  context: { api },
  params: { orderId = '' },
}: LoaderFunctionArgs): Promise<Outputs['shop']['order']> {
  return load(request, async () => {
    const order = await api.shop.order({ orderId });
    if (!order.paidAt) throw replace(`/checkout/${order.id}`);
    return order;
  });
}

export function action({
  request,
  context: { api, t },
  params: { orderId = '' },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async () => {
    const { id, state } = await api.shop.refund({ orderId });
    return redirectWithFlash(
      `/payment-history/${id}`,
      t(state === 'refunded' ? 'shop:receipt.refunded' : 'shop:receipt.refunding'),
    );
  });
}

export default function Receipt(): ReactElement {
  const { t } = useTranslation(['shop', 'wallet']);
  const form = useForm();
  const format = useFormat();
  const order = useLoaderData<typeof loader>();
  const { failure } = form;
  const [search] = useSearchParams();
  const { refundObstacle, refundCause, currency } = order;
  const here = `/payment-history/${order.id}`;
  return (
    <Page width="form" canvas>
      <PageHeader title={t('receipt.title')} action={<OrderStateBadge state={order.state} />} />
      <Card className="grid grid-cols-1 gap-4">
        <ProviderNotice provider={order.provider} />
        {refundCause && <Notice tone="grey">{t(`refundCauses.${refundCause}`)}</Notice>}
        {order.state === 'refunding' && <Notice tone="warning">{t('receipt.refunding')}</Notice>}
        <OrderSummary order={order} />
        <FactList
          facts={[
            [t('receipt.invoice'), order.invoiceNumber ?? ''],
            [t('receipt.paidAt'), format.dateTime(order.paidAt ?? order.createdAt)],
            [
              t('checkout.method'),
              order.paidWith === 'bank'
                ? t(order.provider === 'mock' ? 'mock.bank' : 'toss.transfer')
                : (order.paidWith ?? ''),
            ],
            [
              t('receipt.refundedAmount'),
              order.refundedAmount > 0 ? format.money(order.refundedAmount, currency) : '',
            ],
            [t('receipt.refundedAt'), order.refundedAt ? format.dateTime(order.refundedAt) : ''],
          ]}
        />
        <FormError failure={failure} />
        {order.state === 'paid' && refundObstacle && !failure && (
          <p className="type-small text-text-3">
            <SupportLinked>{t(`errors.${refundObstacle}`, { days: refundWindowDays })}</SupportLinked>
          </p>
        )}
        <div className="grid gap-1">
          <ButtonLink to="/wallet" variant="ink">
            {t('wallet:title')}
          </ButtonLink>
          {!refundObstacle && (
            <ButtonLink to={`${here}?refund`} variant="quiet" replace preventScrollReset>
              {t('receipt.askRefund')}
            </ButtonLink>
          )}
        </div>
      </Card>
      {!refundObstacle && search.has('refund') && (
        <Dialog title={t('receipt.confirmTitle')} description={t('receipt.confirmBody')} closeTo={here}>
          <Form form={form} action={here} className="grid">
            <Button type="submit" variant="red" size="lg" pending={form.pending}>
              {t('receipt.confirm', { amount: format.money(order.amount - order.refundedAmount, currency) })}
            </Button>
          </Form>
        </Dialog>
      )}
    </Page>
  );
}
