import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { SiteTextPage } from '#app/features/site/shell/site-text-page.tsx';
import { load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';

export const meta = pageMeta('common', (t) => t('nav.youthPolicy'));

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['site']['text']> {
  return load(request, () => context.api.site.text({ name: 'youth' }));
}

export default function YouthPolicy(): ReactElement {
  const { t } = useTranslation('common');
  return <SiteTextPage title={t('nav.youthPolicy')} text={useLoaderData<typeof loader>()} />;
}
