import {
  redirect,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData, useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { ProviderNotice } from '#app/features/billing/shop/provider-notice.tsx';
import type { Till } from '#app/features/billing/shop/types.ts';
import { LeaveDialog } from '#app/features/billing/subscriptions/leave-dialog.tsx';
import { PlanCard } from '#app/features/billing/subscriptions/plan-card.tsx';
import { isOverdue, StatusCard } from '#app/features/billing/subscriptions/status-card.tsx';
import { paymentOf } from '#app/features/billing/wallet/payment.server.ts';
import { act, field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Inputs, Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { isAbove } from '#domain/billing/periods.ts';
import { planTiers, type PlanTier } from '#domain/money.ts';
import { usualFreeTurns } from '#domain/tiers.ts';

export const handle: RouteHandle = { i18n: ['subscriptions', 'shop'] };
export const meta = pageMeta('subscriptions', (t) => t('title'));

type Plans = Outputs['subscriptions']['overview'] & { till: Till | null };

export function loader({ request, context: { api, signedIn } }: LoaderFunctionArgs): Promise<Plans> {
  return load(request, async () => ({
    ...(await api.subscriptions.overview()),
    till: signedIn ? await api.shop.till() : null,
  }));
}

export function action({
  request,
  context: { api, t },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    const intent = form.get('intent');
    if (intent === 'cancel' || intent === 'resume' || intent === 'switchToFree') {
      await api.subscriptions[intent]();
      return redirectWithFlash('/subscription', t(`subscriptions:done.${intent}`));
    }
    const tier = field(form, 'tier') as Inputs['subscriptions']['checkout']['tier'];
    const order = await api.subscriptions.checkout({ requestId: paymentOf(form).requestId, tier });
    return redirect(`/checkout/${order.id}`, 303);
  });
}

function PlanAction({
  offered,
  plans: { tier, subscription, till },
}: {
  offered: PlanTier;
  plans: Plans;
}): ReactElement | null {
  const { t } = useTranslation('subscriptions');
  const form = useForm();
  if (!tier) return <ButtonLink to="/login?redirectTo=/subscription">{t('actions.signIn')}</ButtonLink>;
  if (offered === tier) return null;
  if (offered === 'free') {
    return (
      subscription && (
        <ButtonLink to="/subscription?leave" preventScrollReset>
          {t('actions.switchToFree')}
        </ButtonLink>
      )
    );
  }
  if (!isAbove(offered, tier)) return <p className="type-small text-text-3">{t('noDowngrade')}</p>;

  const again = subscription?.tier === offered ? 'resubscribe' : 'subscribe';
  const next = planTiers[planTiers.indexOf(tier) + 1] === offered;
  return (
    <Form form={form} action="/subscription" className="grid">
      <Button
        type="submit"
        name="tier"
        value={offered}
        variant={next ? 'red' : 'ink'}
        disabled={!till?.provider || form.pending}
      >
        {t(`actions.${tier === 'free' ? again : 'upgrade'}`)}
      </Button>
    </Form>
  );
}

export default function Subscription(): ReactElement {
  const { t } = useTranslation('subscriptions');
  const plans = useLoaderData<typeof loader>();
  const failure = useActionResult<typeof action>()?.failure;
  const [search] = useSearchParams();
  const { subscription, till } = plans;
  return (
    <Page canvas>
      <PageHeader title={t('title')} description={t('lead')} />
      <div className="grid grid-cols-1 gap-4">
        {till?.provider === null && <ProviderNotice provider={null} />}
        {failure && <Notice tone="danger">{failure.message}</Notice>}
        {subscription && (
          <div className={isOverdue(subscription) ? undefined : 'max-sm:order-1'}>
            <StatusCard subscription={subscription} card={till?.savedCard ?? null} />
          </div>
        )}
        <div className="grid gap-2 sm:gap-4 sm:grid-cols-2 wide:grid-cols-4">
          {plans.plans.map((plan) => (
            <PlanCard key={plan.tier} plan={plan} current={plan.tier === plans.tier}>
              <PlanAction offered={plan.tier} plans={plans} />
            </PlanCard>
          ))}
        </div>
        {till?.provider && <ProviderNotice provider={till.provider} />}
        <p className="order-1 type-small text-text-3">
          {t('freeTurns', { name: plans.freeTier, ...usualFreeTurns })}
        </p>
        <p className="order-1 type-small text-text-3">{t('rules')}</p>
      </div>
      {search.has('leave') && subscription && subscription.state !== 'expired' && (
        <LeaveDialog subscription={subscription} />
      )}
    </Page>
  );
}
