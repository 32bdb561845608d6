import type { ReactElement } from 'react';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Form } from '#app/ui/form.tsx';
import { useForm } from '#app/ui/use-form.ts';
import type { Subscription } from './status-card.tsx';

/** Both ways back to the free plan. The one that keeps the paid days comes first. */
export function LeaveDialog({ subscription }: { subscription: Subscription }): ReactElement {
  const { t } = useTranslation('subscriptions');
  const form = useForm();
  const format = useFormat();
  const paidUp = subscription.state === 'active';
  return (
    <Dialog title={t('leave.title')} description={t('leave.body')} closeTo="/subscription">
      <Form form={form} action="/subscription" className="grid gap-2">
        {paidUp && !subscription.cancelAtPeriodEnd && (
          <Button type="submit" name="intent" value="cancel" variant="ink" size="lg" pending={form.pending}>
            {t('leave.atPeriodEnd', { date: format.date(subscription.periodEnd) })}
          </Button>
        )}
        <Button type="submit" name="intent" value="switchToFree" pending={form.pending}>
          {t('leave.now')}
        </Button>
        {paidUp && <p className="text-center type-small text-text-3">{t('leave.forfeit')}</p>}
      </Form>
    </Dialog>
  );
}
