import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { Form, useLoaderData, useSearchParams } from '@remix-run/react';
import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { change } from '#app/features/billing/admin/form.server.ts';
import { OrderCard } from '#app/features/billing/admin/order-card.tsx';
import { cursorOf, field, load, optionalField, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Select } from '#app/ui/select.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { orderStates } from '#domain/billing/orders.ts';

export const handle: RouteHandle = { i18n: ['billingAdmin', 'shop', 'wallet'] };
export const meta = pageMeta('billingAdmin', (t) => t('orders.title'));

const filters = ['flagged', ...orderStates] as const;

export function loader({
  request,
  context: { api },
}: LoaderFunctionArgs): Promise<Outputs['billingAdmin']['orders'] & { flagged: number }> {
  const search = new URL(request.url).searchParams;
  const filter = {
    state: filters.find((state) => state === search.get('state')),
    search: optionalField(search, 'search'),
    ...cursorOf(request),
  };
  return load(request, async () => ({
    ...(await api.billingAdmin.orders(filter)),
    flagged: await api.billingAdmin.flagged(),
  }));
}

export function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const { api, t } = args.context;
  return change(args, async (form) => {
    const input = { orderId: field(form, 'rowId'), reason: field(form, 'reason') };
    if (form.get('intent') === 'refund') {
      const { state } = await api.billingAdmin.refund(input);
      return t(state === 'refunded' ? 'shop:receipt.refunded' : 'shop:receipt.refunding');
    }
    await api.billingAdmin.clearFlag(input);
  });
}

export default function Orders(): ReactElement {
  const { t } = useTranslation(['billingAdmin', 'shop', 'common']);
  const { items, nextCursor, flagged } = useLoaderData<typeof loader>();
  const [search] = useSearchParams();
  return (
    <>
      <PageHeader title={t('orders.title')} description={t('orders.lead')} />
      <div className="grid grid-cols-1 gap-2">
        {flagged > 0 && <Notice tone="warning">{t('orders.waiting', { count: flagged })}</Notice>}
        <Form className="mb-2 flex flex-wrap items-start gap-2">
          <TextField
            name="search"
            type="search"
            label={t('fields.search')}
            placeholder={t('fields.search')}
            hideLabel
            maxLength={254}
            defaultValue={search.get('search') ?? ''}
            className="min-w-60 flex-1"
          />
          <Select name="state" label={t('fields.state')} hideLabel defaultValue={search.get('state') ?? ''}>
            <option value="">{t('shop:history.movements.all')}</option>
            {filters.map((state) => (
              <option key={state} value={state}>
                {state === 'flagged' ? t('orders.flagged') : t(`shop:states.${state}`)}
              </option>
            ))}
          </Select>
          <Button type="submit" variant="ink" className="min-h-12">
            {t('common:search.label')}
          </Button>
        </Form>
        {items.map((order) => (
          <OrderCard key={order.id} order={order} />
        ))}
        {items.length === 0 && <EmptyState icon={ReceiptText} title={t('orders.none')} />}
      </div>
      <NextPageLink cursor={nextCursor} />
    </>
  );
}
