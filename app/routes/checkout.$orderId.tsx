import {
  redirect,
  replace,
  type ActionFunctionArgs,
  type AppLoadContext,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData, useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { CheckoutPanel } from '#app/features/billing/shop/checkout-panel.tsx';
import { onTossReturn } from '#app/features/billing/shop/toss-return.server.ts';
import type { Order, Till } from '#app/features/billing/shop/types.ts';
import { act, field, load, optionalField, type Rejection } from '#app/lib/action.server.ts';
import type { Inputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { safeRedirectPath } from '#app/lib/session.server.ts';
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

/** A purchase that began in the dialog leads `back` to the page that was under it. */
function onward(order: Order, t: AppLoadContext['t'], back?: string | null): TypedResponse<never> {
  const next = pageAfter(order);
  if (order.state === 'pending') return redirect(`/checkout/${order.id}?checking`, 303);
  if (order.state === 'paid') return redirectWithFlash(safeRedirectPath(back, next), t('shop:checkout.paid'));
  if (order.state === 'cancelled') return redirectWithFlash(next, t('shop:checkout.cancelled'), 'info');
  return redirect(next, 303);
}

export function loader({
  request,
  context,
  params: { orderId = '' },
}: LoaderFunctionArgs): Promise<{ order: Order; till: Till }> {
  const { api, t } = context;
  return load(request, async () => {
    const order = await api.shop.order({ orderId });
    const returned = await onTossReturn(request, context, async (search) => {
      if (order.paidAt) return onward(order, t, search.get('back'));
      if (search.has('authKey')) {
        await api.shop.saveCard({ reference: field(search, 'authKey') });
        return onward(await api.shop.pay({ orderId }), t);
      }
      const approval = {
        paymentKey: field(search, 'paymentKey'),
        reference: field(search, 'orderId'),
        amount: field(search, 'amount'),
      };
      return onward(await api.shop.confirm({ orderId, approval }), t, search.get('back'));
    });
    if (order.paidAt || returned) throw returned ?? replace(pageAfter(order));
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
    return form.has('inline') ? { order } : onward(order, t);
  });
}

export default function Checkout(): ReactElement {
  const { t } = useTranslation('shop');
  const { order, till } = useLoaderData<typeof loader>();
  const failure = useActionResult<Partial<Rejection>>()?.failure;
  const [search] = useSearchParams();
  return (
    <Page width="form" canvas>
      <PageHeader title={t('checkout.title')} />
      <Card className="grid grid-cols-1 gap-4">
        {order.state === 'pending' && search.has('checking') && (
          <Notice tone="warning">{t('errors.stillChecking')}</Notice>
        )}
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
