import {
  redirect,
  replace,
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  type TypedResponse,
} from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Till } from '#app/features/billing/shop/types.ts';
import {
  FailureNotice,
  isOverdue,
  type Subscription,
} from '#app/features/billing/subscriptions/status-card.tsx';
import { paymentOf } from '#app/features/billing/wallet/payment.server.ts';
import { act, load, type Rejection } from '#app/lib/action.server.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { FactList } from '#app/ui/fact-list.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { useForm } from '#app/ui/use-form.ts';

export const handle: RouteHandle = { i18n: ['subscriptions', 'shop'] };
export const meta = pageMeta('subscriptions', (t) => t('failure.title'));

export function loader({
  request,
  context: { api },
}: LoaderFunctionArgs): Promise<{ subscription: Subscription; till: Till }> {
  return load(request, async () => {
    const till = await api.shop.till();
    const { subscription } = await api.subscriptions.overview();
    if (!subscription || !isOverdue(subscription)) throw replace('/subscription');
    return { subscription, till };
  });
}

export function action({ request, context: { api } }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    const order = await api.subscriptions.retry({ requestId: paymentOf(form).requestId });
    return redirect(`/checkout/${order.id}`, 303);
  });
}

export default function PaymentFailed(): ReactElement {
  const { t } = useTranslation(['subscriptions', 'shop']);
  const form = useForm();
  const format = useFormat();
  const { subscription, till } = useLoaderData<typeof loader>();
  const { failure } = form;
  return (
    <Page width="form" canvas>
      <PageHeader title={t('failure.title')} />
      <Card className="grid gap-4">
        <FailureNotice subscription={subscription} />
        <FactList
          facts={[
            [t('failure.plan'), t(`shop:plans.${subscription.tier}`)],
            [t('shop:summary.total'), format.money(subscription.renewalWon)],
            [t('shop:checkout.method'), till.savedCard?.label ?? ''],
          ]}
        />
        <FormError failure={failure} />
        <Form form={form} className="grid gap-2">
          <Button type="submit" variant="red" size="lg" pending={form.pending}>
            {t('failure.retry')}
          </Button>
          <ButtonLink to="/subscription/card">{t('failure.updateCard')}</ButtonLink>
        </Form>
      </Card>
    </Page>
  );
}
