import {
  redirect,
  replace,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { CheckoutPanel } from '#app/features/billing/shop/checkout-panel.tsx';
import type { Order, Till } from '#app/features/billing/shop/types.ts';
import { act, load, optionalField, type Rejection } from '#app/lib/action.server.ts';
import type { Inputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';

export const handle: RouteHandle = { i18n: ['shop', 'wallet'] };
export const meta = pageMeta('shop', (t) => t('checkout.title'));

const isPlan = ({ product }: Order): boolean => !('rewards' in product);
const originOf = (order: Order): string => (isPlan(order) ? '/subscription' : '/shop');

function pageAfter(order: Order): string {
  if (order.state === 'cancelled') return originOf(order);
  return order.state === 'paid' && isPlan(order) ? '/subscription' : `/payment-history/${order.id}`;
}

export function loader({
  request,
  context: { api },
  params: { orderId = '' },
}: LoaderFunctionArgs): Promise<{ order: Order; till: Till }> {
  return load(request, async () => {
    const order = await api.shop.order({ orderId });
    if (order.paidAt) throw replace(pageAfter(order));
    return { order, till: await api.shop.till() };
  });
}

export function action({
  request,
  context: { api, t },
  params: { orderId = '' },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection> | { order: Order }> {
  return act(request, async (form) => {
    const intent = form.get('intent');
    const method = optionalField(form, 'method') as Inputs['shop']['pay']['method'];
    const order = await (intent === 'cancel' || intent === 'confirm'
      ? api.shop[intent]({ orderId })
      : api.shop.pay({ orderId, method, keepCard: form.has('keepCard') }));
    if (form.has('inline') || order.state === 'pending') return { order };
    if (order.state === 'paid') return redirectWithFlash(pageAfter(order), t('shop:checkout.paid'));
    if (order.state === 'cancelled')
      return redirectWithFlash(pageAfter(order), t('shop:checkout.cancelled'), 'info');
    return redirect(pageAfter(order), 303);
  });
}

export default function Checkout(): ReactElement {
  const { t } = useTranslation('shop');
  const { order, till } = useLoaderData<typeof loader>();
  const failure = useActionResult<Partial<Rejection>>()?.failure;
  return (
    <Page width="form" canvas>
      <PageHeader title={t('checkout.title')} />
      <Card>
        {order.state === 'cancelled' ? (
          <div className="grid gap-3">
            <Notice tone="warning">{failure?.message ?? t('errors.checkoutEnded')}</Notice>
            <ButtonLink to={originOf(order)}>{t('checkout.startOver')}</ButtonLink>
          </div>
        ) : (
          <CheckoutPanel key={order.id} order={order} till={till} />
        )}
      </Card>
    </Page>
  );
}
