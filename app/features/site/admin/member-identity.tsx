import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Card } from '#app/ui/card.tsx';
import { TextField } from '#app/ui/text-field.tsx';

export function MemberIdentity({ member }: { member: Outputs['admin']['member'] }): ReactElement {
  const { t } = useTranslation('verification');
  const format = useFormat();
  const { identityVerifiedAt: at, identityMethod: method } = member;
  return (
    <Card as="section" title={t('title')} className="md:col-span-2">
      <p className="type-label">
        {at && method ? `${format.dateTime(at)} · ${t(`admin.methods.${method}`)}` : t('unverified')}
      </p>
      <p className="mt-1 mb-4 text-text-3">{t('admin.intro')}</p>
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-2">
        <ActionForm intent="vouch" submit={t('admin.vouch')}>
          {(field) => (
            <>
              <TextField
                {...field('birthDate')}
                label={t('birthDate')}
                hint={t('birthDateHint')}
                autoComplete="off"
              />
              <TextField
                {...field('reason')}
                label={t('admin.proof')}
                hint={t('admin.proofHint')}
                limit={200}
              />
            </>
          )}
        </ActionForm>
        {method && (
          <ActionForm intent="withdraw" submit={t('admin.withdraw')} variant="grey">
            {(field) => <TextField {...field('reason')} label={t('admin.whyWithdrawn')} limit={200} />}
          </ActionForm>
        )}
      </div>
    </Card>
  );
}
