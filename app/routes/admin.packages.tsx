import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { v4 as newId } from 'uuid';
import { Editor } from '#app/features/billing/admin/editor.tsx';
import {
  Choice,
  Entry,
  ListingEntries,
  Toggle,
  WordingEntries,
} from '#app/features/billing/admin/fields.tsx';
import { change, listingOf, numbersOf, wordingOf } from '#app/features/billing/admin/form.server.ts';
import { useWording } from '#app/features/billing/shop/use-wording.ts';
import { useAssetName } from '#app/features/billing/wallet/use-asset-name.ts';
import { field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { PageHeader } from '#app/ui/page-header.tsx';
import { currencies, type Currency } from '#domain/money.ts';

export const handle: RouteHandle = { i18n: ['billingAdmin', 'shop', 'wallet'] };
export const meta = pageMeta('billingAdmin', (t) => t('packages.title'));

type Package = Outputs['billingAdmin']['packages'][number];

export function loader({
  request,
  context: { api },
}: LoaderFunctionArgs): Promise<{ packages: Package[]; nextId: string }> {
  return load(request, async () => ({ packages: await api.billingAdmin.packages(), nextId: newId() }));
}

export function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return change(args, async (form) => {
    await args.context.api.billingAdmin.savePackage({
      ...listingOf(form),
      ...numbersOf(form, 'baseAmount', 'bonusAmount', 'cashBonusAmount', 'bonusHours'),
      name: wordingOf(form, 'name'),
      asset: field(form, 'asset') as Currency,
      popular: form.has('popular'),
      best: form.has('best'),
    });
  });
}

function PackageEditor({ id, row }: { id: string; row?: Package }): ReactElement {
  const { t } = useTranslation('billingAdmin');
  const format = useFormat();
  const wording = useWording();
  const assetName = useAssetName();
  const note =
    row &&
    [
      format.money(row.priceWon),
      format.money(row.priceCents, 'USD'),
      ...(row.isActive ? [] : [t('inactive')]),
    ].join(' · ');
  return (
    <Editor
      name={row?.id ?? 'new'}
      id={id}
      title={row ? wording.package(row.name, { asset: row.asset, amount: row.baseAmount }) : t('add')}
      note={note}
    >
      <Choice
        name="asset"
        value={row?.asset}
        options={currencies.map((asset) => [asset, assetName(asset)])}
      />
      <Entry name="baseAmount" value={row?.baseAmount} />
      <Entry name="bonusAmount" value={row?.bonusAmount ?? 0} />
      <Entry name="cashBonusAmount" value={row?.cashBonusAmount ?? 0} />
      <Entry name="bonusHours" value={row?.bonusHours ?? 720} hint={t('hints.hours')} />
      <ListingEntries row={row} />
      <Toggle name="popular" value={row?.popular} />
      <Toggle name="best" value={row?.best} />
      <WordingEntries name="name" value={row?.name} />
    </Editor>
  );
}

export default function Packages(): ReactElement {
  const { t } = useTranslation('billingAdmin');
  const { packages, nextId } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t('packages.title')} description={t('packages.lead')} />
      <div className="grid grid-cols-1 gap-2">
        {packages.map((row) => (
          <PackageEditor key={row.id} id={row.id} row={row} />
        ))}
        <PackageEditor key={packages.length} id={nextId} />
      </div>
    </>
  );
}
