import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { SiteTextPage } from '#app/features/site/shell/site-text-page.tsx';
import { load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { termsArticles } from '#domain/site/texts.ts';

export const handle: RouteHandle = { i18n: ['terms'] };
export const meta = pageMeta('common', (t) => t('nav.terms'));

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['site']['text']> {
  return load(request, () => context.api.site.text({ name: 'terms' }));
}

export default function Terms(): ReactElement {
  const { t } = useTranslation(['terms', 'common']);
  const text = useLoaderData<typeof loader>();
  if (!text.isDefault) return <SiteTextPage title={t('common:nav.terms')} text={text} />;
  return (
    <Page width="read">
      <PageHeader title={t('title')} description={t('intro')} />
      {termsArticles.map((article, index) => (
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
