import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { Form } from '#app/ui/form.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { failuresBeforeSuspension } from '#domain/billing/periods.ts';
import type { Till } from '../shop/types.ts';

export type Subscription = NonNullable<Outputs['subscriptions']['overview']['subscription']>;

export function isOverdue({ state }: Subscription): boolean {
  return state === 'pastDue' || state === 'suspended';
}

export function FailureNotice({ subscription }: { subscription: Subscription }): ReactElement {
  const { t } = useTranslation(['subscriptions', 'shop']);
  const format = useFormat();
  const { state, failures, decline, dueAt } = subscription;
  return (
    <Notice tone="danger" title={t(`shop:errors.${decline ?? 'declined'}`)}>
      {state === 'suspended'
        ? t('failure.suspended', { failures })
        : t('failure.attemptsLeft', {
            count: failuresBeforeSuspension - failures,
            date: format.dateTime(dueAt),
          })}
    </Notice>
  );
}

export function StatusCard({
  subscription,
  card,
}: {
  subscription: Subscription;
  card: Till['savedCard'];
}): ReactElement {
  const { t } = useTranslation(['subscriptions', 'shop']);
  const form = useForm();
  const format = useFormat();
  const { state, cancelAtPeriodEnd, priceChange } = subscription;
  const status = cancelAtPeriodEnd ? 'ending' : state;
  const facts = {
    date: format.dateTime(subscription.periodEnd),
    amount: format.money(subscription.renewalWon),
  };
  return (
    <Card as="section" title={t(`status.${status}`, { plan: t(`shop:plans.${subscription.tier}`) })}>
      <div className="grid gap-3">
        {status === 'pastDue' || status === 'suspended' ? (
          <FailureNotice subscription={subscription} />
        ) : (
          <p className="text-text-2">{t(`detail.${status}`, facts)}</p>
        )}
        {priceChange && state !== 'expired' && (
          <Notice tone="warning">
            {t('detail.repriced', {
              date: format.dateTime(priceChange.from),
              amount: format.money(priceChange.monthlyWon),
            })}
          </Notice>
        )}
        {status === 'active' && !card && <Notice tone="warning">{t('card.missing')}</Notice>}
        {state !== 'expired' && (
          <Form form={form} action="/subscription" className="flex flex-wrap gap-2">
            {isOverdue(subscription) && (
              <ButtonLink to="/subscription/payment-failed" variant="ink">
                {t('failure.fix')}
              </ButtonLink>
            )}
            {status === 'ending' && (
              <Button type="submit" name="intent" value="resume" variant="ink">
                {t('actions.resume')}
              </Button>
            )}
            <ButtonLink to="/subscription/card">
              {card ? t('shop:checkout.savedCard', { card: card.label }) : t('card.title')}
            </ButtonLink>
            {status !== 'ending' && (
              <ButtonLink to="/subscription?leave" variant="quiet" preventScrollReset>
                {t('actions.cancel')}
              </ButtonLink>
            )}
          </Form>
        )}
      </div>
    </Card>
  );
}
