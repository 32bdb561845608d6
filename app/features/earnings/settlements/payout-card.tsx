import type { ReactElement } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Card } from '#app/ui/card.tsx';
import { FactList } from '#app/ui/fact-list.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { settlementLimits } from '#domain/earnings/limits.ts';

type Account = Outputs['settlements']['admin']['revealPayee'];

export function AccountFacts({ account }: { account: Account }): ReactElement {
  const { t } = useTranslation('settlements');
  const names = ['bank', 'accountNumber', 'holder'] as const;
  return <FactList facts={names.map((name) => [t(`fields.${name}`), account[name]])} />;
}

interface PayoutCardProps {
  account: Outputs['settlements']['payoutAccount'];
  hasPassword: boolean;
}

export function PayoutCard({ account, hasPassword }: PayoutCardProps): ReactElement {
  const { t } = useTranslation('settlements');
  const wasRefused = Boolean(useActionResult<Partial<Rejection>>()?.failure);
  return (
    <Card as="section" title={t('payout.title')}>
      {account ? <AccountFacts account={account} /> : <Notice tone="warning">{t('payout.missing')}</Notice>}
      <details key={account?.updatedAt} open={wasRefused || undefined} className="mt-2">
        <summary className="cursor-pointer rounded-badge py-3 type-label">
          {t(account ? 'payout.change' : 'payout.add')}
        </summary>
        <ActionForm intent="payoutAccount" submit={t('payout.save')}>
          {(field) => (
            <>
              <TextField {...field('bank')} label={t('fields.bank')} limit={settlementLimits.bank} />
              <TextField
                {...field('accountNumber')}
                label={t('fields.accountNumber')}
                hint={t('payout.encrypted')}
                inputMode="numeric"
                autoComplete="off"
              />
              <TextField {...field('holder')} label={t('fields.holder')} limit={settlementLimits.holder} />
              {hasPassword && (
                <TextField
                  {...field('currentPassword')}
                  type="password"
                  autoComplete="current-password"
                  label={t('fields.currentPassword')}
                />
              )}
            </>
          )}
        </ActionForm>
      </details>
    </Card>
  );
}
