import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { rewardItemsOf } from '#app/features/accounts/rewards/items.server.ts';
import { RewardFields } from '#app/features/accounts/rewards/reward-fields.tsx';
import { useAssetName } from '#app/features/billing/wallet/use-asset-name.ts';
import { act, field, load, requestOf, type Rejection } from '#app/lib/action.server.ts';
import type { Inputs, Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Card } from '#app/ui/card.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Table } from '#app/ui/table.tsx';
import { TextField } from '#app/ui/text-field.tsx';

export const handle: RouteHandle = { i18n: ['rewards', 'wallet'] };

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['rewards']['settings']> {
  return load(request, () => context.api.rewards.settings());
}

export function action({
  request,
  context: {
    api: { rewards },
    t,
  },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    const intent = field(form, 'intent');
    const items = rewardItemsOf(form);
    if (intent === 'switch') {
      await rewards.switchCampaign({ id: field(form, 'id'), isActive: field(form, 'isActive') === 'true' });
    } else if (intent === 'campaign') {
      await rewards.createCampaign({
        ...requestOf(form),
        name: field(form, 'name'),
        startsOn: field(form, 'startsOn'),
        endsOn: field(form, 'endsOn'),
        items,
      });
    } else {
      await rewards.setStandard({ kind: intent as Inputs['rewards']['setStandard']['kind'], items });
    }
    return redirectWithFlash('/admin/rewards', t('admin:saved'));
  });
}

export default function Rewards(): ReactElement {
  const { t } = useTranslation(['rewards', 'admin']);
  const format = useFormat();
  const assetName = useAssetName();
  const { standard, campaigns } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t('admin:sections.rewards')} description={t('intro')} />
      <div className="grid grid-cols-1 gap-4">
        {campaigns.length > 0 && (
          <Table
            label={t('campaigns')}
            rows={campaigns}
            rowKey={({ id }) => id}
            columns={[
              { header: t('fields.name'), cell: ({ name }) => name },
              { header: t('period'), cell: ({ startsOn, endsOn }) => `${startsOn} – ${endsOn}` },
              {
                header: t('fields.items'),
                cell: ({ items }) =>
                  items.map(({ asset, amount }) => `${assetName(asset)} ${format.number(amount)}`).join(', '),
              },
              {
                header: t('admin:fields.status'),
                cell: ({ id, isActive }) => (
                  <ActionForm
                    intent="switch"
                    hidden={{ id, isActive: String(!isActive) }}
                    submit={t(isActive ? 'pause' : 'resume')}
                    variant="grey"
                  />
                ),
              },
            ]}
          />
        )}
        <Card as="section" title={t('newCampaign')}>
          <ActionForm intent="campaign" submit={t('create')} variant="red">
            {(fieldOf) => (
              <>
                <TextField {...fieldOf('name')} label={t('fields.name')} limit={60} />
                <div className="grid grid-cols-2 gap-3">
                  <TextField {...fieldOf('startsOn')} type="date" label={t('fields.startsOn')} />
                  <TextField {...fieldOf('endsOn')} type="date" label={t('fields.endsOn')} />
                </div>
                <RewardFields field={fieldOf} items={[]} />
              </>
            )}
          </ActionForm>
        </Card>
        {standard.map(({ kind, items }) => (
          <Card key={kind} as="section" title={t(`kinds.${kind}`)}>
            <ActionForm intent={kind} submit={t('admin:save')}>
              {(fieldOf) => <RewardFields field={fieldOf} items={items} />}
            </ActionForm>
          </Card>
        ))}
      </div>
    </>
  );
}
