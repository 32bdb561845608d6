import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { shopLink } from '#app/features/billing/shop/open-shop.ts';
import { BalanceCard, TicketsCard } from '#app/features/billing/wallet/balance-card.tsx';
import { act, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { useForm } from '#app/ui/use-form.ts';

export const handle: RouteHandle = { i18n: ['wallet'] };
export const meta = pageMeta('wallet', (t) => t('title'));

export function loader({
  request,
  context: { api },
}: LoaderFunctionArgs): Promise<{ balance: Outputs['wallet']['balance']; paysForTurns: boolean }> {
  return load(request, async () => ({
    balance: await api.wallet.balance(),
    paysForTurns: (await api.wallet.standingQuotes()).includes('chat-turn'),
  }));
}

export function action({
  request,
  context: { api, t },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async () => {
    await api.wallet.askAgain({ entryPoint: 'chat-turn' });
    return redirectWithFlash('/wallet', t('wallet:standing.done'));
  });
}

export default function Wallet(): ReactElement {
  const { t } = useTranslation('wallet');
  const form = useForm();
  const { balance, paysForTurns } = useLoaderData<typeof loader>();
  const { failure } = form;
  return (
    <Page width="read" canvas>
      <PageHeader
        title={t('title')}
        action={
          <ButtonLink to="/payment-history" variant="quiet">
            {t('history')}
          </ButtonLink>
        }
      />
      <div className="grid gap-4">
        <BalanceCard balance={balance} />
        <div className="grid grid-cols-2 gap-2">
          <ButtonLink to="/shop" variant="red" size="lg">
            {t('topUp')}
          </ButtonLink>
          <ButtonLink {...shopLink('special')} size="lg">
            {t('specials')}
          </ButtonLink>
          <ButtonLink to="/subscription" variant="quiet">
            {t('plans')}
          </ButtonLink>
          <ButtonLink to="/subscription/card" variant="quiet">
            {t('savedCard')}
          </ButtonLink>
        </div>
        <TicketsCard balance={balance} />
        {paysForTurns && (
          <Card as="section" title={t('standing.title')}>
            <Form form={form} className="grid justify-items-start gap-3">
              <p className="text-text-2">{t('standing.body')}</p>
              {failure && <Notice tone="danger">{failure.message}</Notice>}
              <Button type="submit">{t('standing.askAgain')}</Button>
            </Form>
          </Card>
        )}
      </div>
    </Page>
  );
}
