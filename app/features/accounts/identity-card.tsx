import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { FactList } from '#app/ui/fact-list.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { verificationPath } from '#domain/accounts/identity.ts';

interface IdentityCardProps {
  status: Outputs['verification']['status'];
  /** The way to begin a check. */
  children: ReactElement;
}

export function IdentityCard({ status: { provider, passed }, children }: IdentityCardProps): ReactElement {
  const { t } = useTranslation('verification');
  const format = useFormat();
  const state = passed ? (passed.isCurrent ? 'verified' : 'expired') : 'unverified';
  return (
    <Card
      as="section"
      title={t('title')}
      action={<Badge tone={state === 'verified' ? 'success' : 'grey'}>{t(state)}</Badge>}
    >
      <div className="grid grid-cols-1 gap-4">
        <p className="text-text-3">{t('why')}</p>
        {passed && (
          <FactList
            facts={[
              [t('birthDate'), passed.birthDate],
              [t('until'), format.date(passed.until)],
            ]}
          />
        )}
        {provider ? children : <Notice tone="grey">{t('askAdmin')}</Notice>}
      </div>
    </Card>
  );
}

/** For the settings, from which it leads to the page of the check. */
export function IdentityLinkCard({ status }: Pick<IdentityCardProps, 'status'>): ReactElement {
  const { t } = useTranslation('verification');
  return (
    <IdentityCard status={status}>
      <ButtonLink to={verificationPath} reloadDocument className="justify-self-start">
        {t(status.passed ? 'again' : 'begin')}
      </ButtonLink>
    </IdentityCard>
  );
}
