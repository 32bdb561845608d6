import type { ReactElement } from 'react';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';

export const handle: RouteHandle = { i18n: ['terms'] };
export const meta = pageMeta('terms', (t) => t('title'));

const articles = ['alpha', 'account', 'content', 'money', 'conduct'] as const;

export default function Terms(): ReactElement {
  const { t } = useTranslation('terms');
  return (
    <Page width="read">
      <PageHeader title={t('title')} description={t('intro')} />
      {articles.map((article, index) => (
        <article key={article} className="space-y-3 border-t py-7">
          <h2 className="type-h2">
            <span className="mb-1 block type-small font-semibold text-accent-text">
              {t('article', { number: index + 1 })}{' '}
            </span>
            {t(`${article}.title`)}
          </h2>
          <p className="text-base/7 text-text-2">{t(`${article}.first`)}</p>
          <p className="text-base/7 text-text-2">{t(`${article}.second`)}</p>
        </article>
      ))}
    </Page>
  );
}
