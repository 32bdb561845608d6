import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { ShopForm, type Shelf } from '#app/features/billing/shop/shop-form.tsx';
import type { Catalogue, Order } from '#app/features/billing/shop/types.ts';
import { BalanceCard } from '#app/features/billing/wallet/balance-card.tsx';
import { paymentOf } from '#app/features/billing/wallet/payment.server.ts';
import { act, field, load, optionalField, type Rejection } from '#app/lib/action.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useWallet } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';

export const handle: RouteHandle = { i18n: ['shop', 'wallet'] };
export const meta = pageMeta('shop', (t) => t('title'));

function shelfOf(request: Request): Shelf {
  const search = new URL(request.url).searchParams;
  return {
    type: (['paint', 'special'] as const).find((type) => type === search.get('type')) ?? 'cash',
    currency: search.get('currency') === 'USD' ? 'USD' : 'KRW',
  };
}

export function loader({
  request,
  context: { api },
}: LoaderFunctionArgs): Promise<{ catalogue: Catalogue; shelf: Shelf }> {
  return load(request, async () => ({
    catalogue: await api.shop.catalogue(),
    shelf: shelfOf(request),
  }));
}

export function action({
  request,
  context: { api },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection> | { order: Order }> {
  return act(request, async (form) => {
    const order = await api.shop.checkout({
      requestId: paymentOf(form).requestId,
      packageId: optionalField(form, 'specialId') ?? field(form, 'packageId'),
      couponId: optionalField(form, 'couponId'),
      currency: shelfOf(request).currency,
    });
    return form.has('inline') ? { order } : redirect(`/checkout/${order.id}`, 303);
  });
}

export default function Shop(): ReactElement {
  const { t } = useTranslation(['shop', 'wallet']);
  const data = useLoaderData<typeof loader>();
  const wallet = useWallet();
  return (
    <Page width="read" canvas>
      <PageHeader
        title={t('title')}
        action={
          <ButtonLink to="/payment-history" variant="quiet">
            {t('wallet:history')}
          </ButtonLink>
        }
      />
      <div className="grid grid-cols-1 gap-4">
        {wallet && <BalanceCard balance={wallet} />}
        <Card>
          <ShopForm key={data.shelf.type} {...data} />
        </Card>
      </div>
    </Page>
  );
}
