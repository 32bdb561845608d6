import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { Editor } from '#app/features/billing/admin/editor.tsx';
import { Choice, Entry, Toggle, WordingEntries } from '#app/features/billing/admin/fields.tsx';
import { change, numberOrNull, numbersOf, wordingOf } from '#app/features/billing/admin/form.server.ts';
import { MarginsTable } from '#app/features/billing/admin/margins-table.tsx';
import { useWording } from '#app/features/billing/shop/use-wording.ts';
import { useAssetName } from '#app/features/billing/wallet/use-asset-name.ts';
import { field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Inputs, Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { PageHeader } from '#app/ui/page-header.tsx';
import { currencies, otherCurrency, tickets } from '#domain/money.ts';

export const handle: RouteHandle = { i18n: ['billingAdmin', 'shop', 'wallet'] };
export const meta = pageMeta('billingAdmin', (t) => t('prices.title'));

export function loader({ request, context: { api } }: LoaderFunctionArgs): Promise<{
  prices: Outputs['billingAdmin']['prices'];
  royalties: Outputs['settlements']['admin']['royalties'];
  margins: Outputs['admin']['margins'];
}> {
  return load(request, async () => ({
    prices: await api.billingAdmin.prices(),
    royalties: await api.settlements.admin.royalties(),
    margins: await api.admin.margins(),
  }));
}

export function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return change(args, async (form) => {
    if (field(form, 'editor') === 'royalties')
      return args.context.api.settlements.admin.setRoyalties(numbersOf(form, 'creator', 'author'));
    await args.context.api.billingAdmin.setPrice({
      entryPoint: field(form, 'rowId'),
      currency: field(form, 'currency'),
      ticket: field(form, 'ticket') || null,
      ...numbersOf(form, 'amount'),
      otherAmount: numberOrNull(form, 'otherAmount') ?? 0,
      confirms: form.has('confirms'),
      offersTopUp: form.has('offersTopUp'),
      message: wordingOf(form, 'message'),
    } as Inputs['billingAdmin']['setPrice']);
  });
}

export default function Prices(): ReactElement {
  const { t } = useTranslation(['billingAdmin', 'shop']);
  const wording = useWording();
  const assetName = useAssetName();
  const { prices, royalties, margins } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t('prices.title')} description={t('prices.lead')} />
      <div className="grid grid-cols-1 gap-2">
        {prices.map(
          ({ entryPoint, amount, currency, ticket, otherAmount, confirms, offersTopUp, message }) => (
            <Editor
              key={entryPoint}
              name={entryPoint}
              id={entryPoint}
              title={t(`shop:reasons.${entryPoint}`)}
              note={[
                { asset: currency, amount },
                ...(otherAmount > 0 ? [{ asset: otherCurrency[currency], amount: otherAmount }] : []),
              ]
                .map(wording.reward)
                .join(' + ')}
            >
              <Entry
                name="amount"
                value={amount}
                hint={entryPoint === 'chat-turn' ? t('hints.turn') : undefined}
              />
              <Choice
                name="currency"
                value={currency}
                options={currencies.map((asset) => [asset, assetName(asset)])}
              />
              <Entry name="otherAmount" value={otherAmount} hint={t('hints.otherAmount')} />
              <Choice
                name="ticket"
                value={ticket}
                options={[['', t('none')], ...tickets.map((asset) => [asset, assetName(asset)] as const)]}
              />
              <Toggle name="confirms" value={confirms} />
              <Toggle name="offersTopUp" value={offersTopUp} />
              <WordingEntries name="message" value={message} />
            </Editor>
          ),
        )}
        <Editor
          name="royalties"
          id="royalties"
          title={t('prices.royalties')}
          note={`${royalties.creator}% · ${royalties.author}%`}
        >
          <Entry name="creator" value={royalties.creator} />
          <Entry name="author" value={royalties.author} />
        </Editor>
      </div>
      <MarginsTable margins={margins} />
    </>
  );
}
