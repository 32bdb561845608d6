import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { ProviderMark } from './provider-buttons.tsx';

export function ConnectionsCard({
  connections,
}: Pick<Outputs['accounts']['security'], 'connections'>): ReactElement | null {
  const { t } = useTranslation('accounts');
  if (connections.length === 0) return null;
  return (
    <Card as="section" title={t('providers.title')}>
      <ul className="divide-y">
        {connections.map(({ provider, isLinked, isLastWayIn }) => (
          <li key={provider} className="flex items-center gap-3 py-3">
            <ProviderMark provider={provider} />
            <div className="min-w-0 flex-1">
              <p className="type-label">{t(`providers.names.${provider}`)}</p>
              <p className="type-small text-text-3">
                {t(
                  isLastWayIn
                    ? 'providers.lastWayIn'
                    : isLinked
                      ? 'providers.isLinked'
                      : 'providers.notLinked',
                )}
              </p>
            </div>
            {!isLinked && (
              <ButtonLink to={`/auth/${provider}?redirectTo=/settings/security`} reloadDocument>
                {t('providers.link')}
              </ButtonLink>
            )}
            {isLinked && !isLastWayIn && (
              <ActionForm
                intent="unlink"
                hidden={{ provider }}
                submit={t('providers.unlink')}
                variant="grey"
              />
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
