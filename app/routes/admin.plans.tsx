import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { Editor } from '#app/features/billing/admin/editor.tsx';
import { Entry, Toggle } from '#app/features/billing/admin/fields.tsx';
import { change, numberOrNull, numbersOf } from '#app/features/billing/admin/form.server.ts';
import { field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { requireRole } from '#app/lib/require-role.server.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { PageHeader } from '#app/ui/page-header.tsx';
import { priceNoticeDays } from '#domain/billing/periods.ts';
import type { PlanTier } from '#domain/money.ts';

export const handle: RouteHandle = { i18n: ['billingAdmin', 'shop', 'wallet'] };
export const meta = pageMeta('billingAdmin', (t) => t('plans.title'));

export async function loader(
  args: LoaderFunctionArgs,
): Promise<Outputs['subscriptions']['overview']['plans']> {
  await requireRole(args, 'admin');
  return load(args.request, async () => (await args.context.api.subscriptions.overview()).plans);
}

export function action(args: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return change(args, async (form) => {
    await args.context.api.billingAdmin.setPlan({
      tier: field(form, 'rowId') as PlanTier,
      repricesSubscribers: form.has('repricesSubscribers'),
      activeCharacters: numberOrNull(form, 'activeCharacters'),
      ...numbersOf(form, 'monthlyWon', 'favourites', 'freeTurns', 'authorSharePercent'),
    });
  });
}

export default function Plans(): ReactElement {
  const { t } = useTranslation(['billingAdmin', 'shop']);
  const format = useFormat();
  const plans = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t('plans.title')} description={t('plans.lead', { days: priceNoticeDays })} />
      <div className="grid grid-cols-1 gap-2">
        {plans.map((plan) => (
          <Editor
            key={plan.tier}
            name={plan.tier}
            id={plan.tier}
            title={t(`shop:plans.${plan.tier}`)}
            note={format.money(plan.monthlyWon)}
          >
            <Entry name="monthlyWon" value={plan.monthlyWon} />
            <Entry name="activeCharacters" value={plan.activeCharacters} hint={t('hints.unlimited')} />
            <Entry name="favourites" value={plan.favourites} />
            <Entry name="freeTurns" value={plan.freeTurns} />
            <Entry name="authorSharePercent" value={plan.authorSharePercent} />
            {plan.tier !== 'free' && <Toggle name="repricesSubscribers" value={plan.repricesSubscribers} />}
          </Editor>
        ))}
      </div>
    </>
  );
}
