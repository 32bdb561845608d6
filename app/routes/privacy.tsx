import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { SiteTextPage, SiteTextPart } from '#app/features/site/shell/site-text-page.tsx';
import { load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';

export const handle: RouteHandle = { i18n: ['accounts'] };
export const meta = pageMeta('common', (t) => t('nav.privacy'));

type Texts = Record<'privacy' | 'overseas' | 'marketing', Outputs['site']['text']>;

export function loader({ request, context: { api } }: LoaderFunctionArgs): Promise<Texts> {
  return load(request, async () => ({
    privacy: await api.site.text({ name: 'privacy' }),
    overseas: await api.site.text({ name: 'overseas' }),
    marketing: await api.site.text({ name: 'marketing' }),
  }));
}

export default function Privacy(): ReactElement {
  const { t } = useTranslation(['common', 'accounts']);
  const texts = useLoaderData<typeof loader>();
  return (
    <SiteTextPage title={t('nav.privacy')} text={texts.privacy}>
      {(['overseas', 'marketing'] as const).map((kind) => (
        <SiteTextPart key={kind} id={kind} title={t(`accounts:consents.kinds.${kind}`)} text={texts[kind]} />
      ))}
    </SiteTextPage>
  );
}
