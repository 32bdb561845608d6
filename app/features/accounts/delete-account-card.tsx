import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Card } from '#app/ui/card.tsx';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { Link } from '#app/ui/link.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { TextField } from '#app/ui/text-field.tsx';

export function DeleteAccountCard({ stakes }: { stakes: Outputs['privacy']['stakes'] }): ReactElement {
  const { t } = useTranslation(['privacy', 'accounts']);
  const username = useViewer()?.username ?? '';
  const { hasPassword, cash, paint, hasPlan, unpaidWon: won, isPayable } = stakes;
  return (
    <Card as="section" title={t('delete.title')}>
      <ul className="mb-4 list-disc space-y-1.5 pl-5 text-text-2">
        <li>{t('delete.erased')}</li>
        <li>{t('delete.kept')}</li>
        <li>{t('delete.noReward')}</li>
        {hasPlan && <li>{t('delete.plan')}</li>}
        {won > 0 && <li>{t(isPayable ? 'delete.paidLater' : 'delete.notPayable', { won })}</li>}
      </ul>
      {cash + paint > 0 && (
        <Notice tone="warning" className="mb-4">
          {t('delete.balance', { cash, paint })}{' '}
          <Link to="/payment-history" className="underline">
            {t('delete.refundFirst')}
          </Link>
        </Notice>
      )}
      <ActionForm intent="delete" submit={t('delete.submit')} variant="red">
        {(field) => (
          <>
            {won > 0 && !isPayable && (
              <Checkbox
                name="waivedWon"
                value={won}
                label={t('delete.waive', { won })}
                error={field('waivedWon').error}
              />
            )}
            <TextField
              {...field('username')}
              label={t('fields.username')}
              hint={t('delete.typeUsername', { username })}
              autoComplete="off"
              autoCapitalize="none"
            />
            {hasPassword && (
              <TextField
                {...field('currentPassword')}
                type="password"
                autoComplete="current-password"
                label={t('accounts:fields.currentPassword')}
              />
            )}
          </>
        )}
      </ActionForm>
    </Card>
  );
}
