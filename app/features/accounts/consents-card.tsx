import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Card } from '#app/ui/card.tsx';
import { PolicyLink } from './consent-fields.tsx';

export function ConsentsCard({ allowsMarketing, history }: Outputs['accounts']['consents']): ReactElement {
  const { t } = useTranslation('accounts');
  const format = useFormat();
  return (
    <Card as="section" title={t('consents.title')}>
      <div className="mb-2 flex items-center justify-between gap-3">
        <p className="text-text-2">{t(allowsMarketing ? 'consents.marketingOn' : 'consents.marketingOff')}</p>
        <PolicyLink kind="marketing" />
      </div>
      <ActionForm
        intent="marketing"
        hidden={{ on: String(!allowsMarketing) }}
        submit={t(allowsMarketing ? 'consents.withdraw' : 'consents.give')}
        variant="grey"
      />
      {history.length > 0 && (
        <ul className="mt-4 divide-y border-t">
          {history.map(({ id, kind, version, isGiven, createdAt }) => (
            <li key={id} className="py-3">
              <p className="type-label">
                {t(isGiven ? 'consents.given' : 'consents.withdrawn', { name: t(`consents.kinds.${kind}`) })}
              </p>
              <p className="type-small text-text-3">
                {format.dateTime(createdAt)} · {t('consents.version', { version })}
              </p>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
