import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { v4 as newId } from 'uuid';
import { useAccountName } from '#app/features/base/use-account-name.ts';
import { Editor } from '#app/features/billing/admin/editor.tsx';
import { Choice, Entry, GiftEntries } from '#app/features/billing/admin/fields.tsx';
import { change, giftOf, numberOrNull, numbersOf } from '#app/features/billing/admin/form.server.ts';
import { useWording } from '#app/features/billing/shop/use-wording.ts';
import { useAssetName } from '#app/features/billing/wallet/use-asset-name.ts';
import { field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Table } from '#app/ui/table.tsx';
import { assets, type Asset } from '#domain/money.ts';

export const handle: RouteHandle = { i18n: ['billingAdmin', 'shop', 'wallet'] };
export const meta = pageMeta('billingAdmin', (t) => t('grants.title'));

export function loader({
  request,
  context: { api },
}: LoaderFunctionArgs): Promise<{ grants: Outputs['billingAdmin']['grants']; nextId: string }> {
  return load(request, async () => ({ grants: await api.billingAdmin.grants(), nextId: newId() }));
}

export function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const { api, t } = args.context;
  return change(args, async (form) => {
    const given = await api.billingAdmin.grant({
      ...giftOf(form),
      ...numbersOf(form, 'amount'),
      asset: field(form, 'asset') as Asset,
      expiresInDays: numberOrNull(form, 'expiresInDays'),
    });
    return t('billingAdmin:given', given);
  });
}

export default function Grants(): ReactElement {
  const { t } = useTranslation('billingAdmin');
  const nameOf = useAccountName();
  const format = useFormat();
  const wording = useWording();
  const assetName = useAssetName();
  const { grants, nextId } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t('grants.title')} description={t('grants.lead')} />
      <div className="grid grid-cols-1 gap-6">
        <Editor key={grants[0]?.id} name="new" id={nextId} title={t('grants.new')} submit={t('give')} open>
          <GiftEntries />
          <Choice name="asset" options={assets.map((asset) => [asset, assetName(asset)])} />
          <Entry name="amount" />
          <Entry name="expiresInDays" hint={t('hints.unlimited')} />
        </Editor>
        {grants.length > 0 && (
          <Table
            label={t('grants.recent')}
            rows={grants}
            rowKey={({ id }) => id}
            columns={[
              { header: t('grants.recent'), cell: ({ at }) => format.dateTime(at) },
              { header: t('fields.recipients'), cell: ({ username }) => nameOf(username) },
              { header: t('fields.amount'), cell: wording.reward },
              { header: t('fields.reason'), cell: ({ reason }) => reason },
            ]}
          />
        )}
      </div>
    </>
  );
}
