import type { ActionFunctionArgs, AppLoadContext, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData, useSubmit } from '@remix-run/react';
import type { StripeError } from '@stripe/stripe-js';
import type { ReactElement } from 'react';
import { MockMethods } from '#app/features/billing/shop/mock-methods.tsx';
import { ProviderNotice } from '#app/features/billing/shop/provider-notice.tsx';
import { StripeForm, type CardAttempt } from '#app/features/billing/shop/stripe-form.tsx';
import { TossCardForm } from '#app/features/billing/shop/toss-form.tsx';
import { onTossReturn } from '#app/features/billing/shop/toss-return.server.ts';
import type { Till } from '#app/features/billing/shop/types.ts';
import { isOverdue } from '#app/features/billing/subscriptions/status-card.tsx';
import { act, field, load, type Rejection } from '#app/lib/action.server.ts';
import { mutate } from '#app/lib/call.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { mockCards } from '#domain/billing/orders.ts';

export const handle: RouteHandle = { i18n: ['subscriptions', 'shop'] };
export const meta = pageMeta('subscriptions', (t) => t('card.title'));

async function save({ api, t }: AppLoadContext, reference: string): Promise<TypedResponse<never>> {
  await api.shop.saveCard({ reference });
  const { subscription } = await api.subscriptions.overview();
  const next = subscription && isOverdue(subscription) ? '/subscription/payment-failed' : '/subscription';
  return redirectWithFlash(next, t('subscriptions:card.saved'));
}

export function loader({ request, context }: LoaderFunctionArgs): Promise<Till> {
  return load(request, async () => {
    const returned = await onTossReturn(request, context, (search) =>
      save(context, field(search, 'authKey')),
    );
    if (returned) throw returned;
    return context.api.shop.till();
  });
}

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    if (!form.has('remove')) return save(context, field(form, 'method'));
    await context.api.shop.removeCard();
    return redirectWithFlash('/subscription/card', context.t('subscriptions:card.removed'), 'info');
  });
}

export default function SavedCard(): ReactElement {
  const { t } = useTranslation(['subscriptions', 'shop']);
  const form = useForm();
  const secondForm = useForm();
  const till = useLoaderData<typeof loader>();
  const { failure } = form;
  const submit = useSubmit();

  async function send({ stripe, clientSecret, method }: CardAttempt): Promise<StripeError | undefined> {
    const { error, setupIntent } = await stripe.confirmCardSetup(clientSecret, { payment_method: method });
    const setup = setupIntent ?? error.setup_intent;
    if (setup?.status !== 'succeeded') return error;
    submit({ method: setup.id }, { method: 'post' });
  }

  return (
    <Page width="form" canvas>
      <PageHeader title={t('card.title')} description={t('card.lead')} />
      <Card className="grid grid-cols-1 gap-4">
        <ProviderNotice provider={till.provider} />
        {till.savedCard && (
          <Form
            form={form}
            className="flex items-center justify-between gap-3 rounded-card bg-fill py-2 pr-2 pl-4"
          >
            <p className="font-semibold">
              {t('shop:checkout.savedCard', { card: till.savedCards.map(({ label }) => label).join(', ') })}
            </p>
            <Button type="submit" name="remove" variant="quiet">
              {t('card.remove')}
            </Button>
          </Form>
        )}
        {failure && <Notice tone="danger">{failure.message}</Notice>}
        {till.provider === 'stripe' && (
          <StripeForm
            till={{ ...till, savedCard: null }}
            label={t('card.save')}
            pending={form.pending}
            prepare={() => mutate('shop.startCardSetup', undefined)}
            send={send}
          />
        )}
        {till.provider === 'toss' && (
          <TossCardForm till={till} label={t('card.save')} returnTo="/subscription/card" />
        )}
        {till.provider === 'mock' && (
          <Form form={secondForm} className="grid gap-3">
            <MockMethods methods={mockCards} />
            <Button type="submit" variant="red" size="lg" pending={form.pending}>
              {t('card.save')}
            </Button>
          </Form>
        )}
      </Card>
    </Page>
  );
}
