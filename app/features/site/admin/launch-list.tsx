import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Card } from '#app/ui/card.tsx';
import { Link } from '#app/ui/link.tsx';
import { Notice } from '#app/ui/notice.tsx';

interface LaunchProps {
  launch: Outputs['admin']['launch'];
}

export function LaunchList({ launch: { gaps, defaultPolicies } }: LaunchProps): ReactElement {
  const { t } = useTranslation(['launch', 'admin']);
  return (
    <Card as="section" title={t('title')} className="mb-4">
      {gaps.length === 0 ? (
        <Notice tone="success">{t('ready')}</Notice>
      ) : (
        <ul className="divide-y">
          {gaps.map((gap) => (
            <li key={gap} className="py-3 first:pt-0 last:pb-0">
              <p className="type-label">
                {t(`gaps.${gap}.title`)}
                {gap === 'defaultPolicies' &&
                  `: ${defaultPolicies.map((name) => t(`admin:texts.${name}`)).join(', ')}`}
              </p>
              <p className="mt-1 type-small text-text-3">
                {t(`gaps.${gap}.fix`)}{' '}
                {(gap === 'defaultPolicies' || gap === 'noFooter') && (
                  <Link to="/admin/texts" className="underline">
                    {t('admin:sections.texts')}
                  </Link>
                )}
              </p>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}

/** Leads from the console's first page to the list. */
export function LaunchNotice({ launch: { gaps } }: LaunchProps): ReactElement | null {
  const { t } = useTranslation('launch');
  if (gaps.length === 0) return null;
  return (
    <Notice tone="warning" className="mb-4">
      <Link to="/admin/health" className="font-semibold underline">
        {t('left', { total: gaps.length })}
      </Link>
    </Notice>
  );
}
