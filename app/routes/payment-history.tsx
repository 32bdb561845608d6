import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { PaymentList } from '#app/features/billing/shop/payment-list.tsx';
import { HistoryList } from '#app/features/billing/wallet/history-list.tsx';
import { cursorOf, load } from '#app/lib/action.server.ts';
import type { Inputs, Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Card } from '#app/ui/card.tsx';
import { Chip } from '#app/ui/chip.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { Tabs } from '#app/ui/tabs.tsx';
import { currencies, movements } from '#domain/money.ts';

export const handle: RouteHandle = { i18n: ['shop', 'wallet'] };
export const meta = pageMeta('wallet', (t) => t('history'));

type Filter = Pick<Inputs['wallet']['history'], 'movement' | 'asset'>;
type History =
  | ({ view: 'payments' } & Outputs['shop']['payments'])
  | ({ view: 'balance'; filter: Filter } & Outputs['wallet']['history']);

const assetGroups = [...currencies, 'tickets'] as const;

export function loader({ request, context: { api } }: LoaderFunctionArgs): Promise<History> {
  const search = new URL(request.url).searchParams;
  const { cursor } = cursorOf(request);
  const filter = {
    movement: movements.find((movement) => movement === search.get('movement')),
    asset: assetGroups.find((asset) => asset === search.get('asset')),
  };
  return load<History>(request, async () =>
    search.get('view') === 'payments'
      ? { view: 'payments', ...(await api.shop.payments({ cursor })) }
      : { view: 'balance', filter, ...(await api.wallet.history({ ...filter, cursor })) },
  );
}

function Filters({ filter }: { filter: Filter }): ReactElement {
  const { t } = useTranslation('shop');
  const to = (change: Filter): string => {
    const chosen = Object.entries({ ...filter, ...change }).filter(([, value]) => value);
    return `/payment-history?${new URLSearchParams(chosen).toString()}`;
  };
  return (
    <div className="mb-4 grid gap-2 *:flex *:gap-1.5 *:overflow-x-auto">
      <div>
        {[undefined, ...movements].map((movement) => (
          <Chip key={movement ?? ''} to={to({ movement })} selected={movement === filter.movement}>
            {t(`history.movements.${movement ?? 'all'}`)}
          </Chip>
        ))}
      </div>
      <div>
        {[undefined, ...assetGroups].map((asset) => (
          <Chip key={asset ?? ''} to={to({ asset })} selected={asset === filter.asset}>
            {t(`history.assets.${asset ?? 'all'}`)}
          </Chip>
        ))}
      </div>
    </div>
  );
}

export default function PaymentHistory(): ReactElement {
  const { t } = useTranslation(['shop', 'wallet']);
  const history = useLoaderData<typeof loader>();
  const tabs = (['balance', 'payments'] as const).map((view) => ({
    to: `/payment-history?view=${view}`,
    label: t(`history.${view}`),
    current: view === history.view,
  }));
  return (
    <Page width="read" canvas>
      <PageHeader title={t('wallet:history')} />
      <Tabs label={t('wallet:history')} tabs={tabs} className="mb-4" />
      {history.view === 'balance' && <Filters filter={history.filter} />}
      <Card padded={false} className="px-5 py-1">
        {history.items.length === 0 ? (
          <EmptyState icon={ReceiptText} title={t('history.empty')} />
        ) : history.view === 'payments' ? (
          <PaymentList orders={history.items} />
        ) : (
          <HistoryList lines={history.items} />
        )}
      </Card>
      <NextPageLink cursor={history.nextCursor} />
    </Page>
  );
}
