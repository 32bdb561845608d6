import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { SiteTextPage } from '#app/features/site/shell/site-text-page.tsx';
import { load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';

export const meta = pageMeta('common', (t) => t('nav.privacy'));

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['site']['text']> {
  return load(request, () => context.api.site.text({ name: 'privacy' }));
}

export default function Privacy(): ReactElement {
  const { t } = useTranslation('common');
  return <SiteTextPage title={t('nav.privacy')} text={useLoaderData<typeof loader>()} />;
}
