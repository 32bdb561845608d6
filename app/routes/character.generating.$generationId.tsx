import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { CircleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { Page } from '#app/ui/page.tsx';
import { Spinner } from '#app/ui/spinner.tsx';

export const handle: RouteHandle = { i18n: ['characters'] };
export const meta = pageMeta('characters', (t) => t('createAction'));

export async function loader({
  request,
  context,
  params,
}: LoaderFunctionArgs): Promise<Outputs['generations']['get']> {
  const generation = await load(request, () =>
    context.api.generations.get({ id: params.generationId ?? '' }),
  );
  if (generation.result) throw redirect(`${generation.result.url}?new`);
  return generation;
}

export default function Generating(): ReactElement {
  const { t } = useTranslation('characters');
  const { id, input, stage, failure } = useLoaderData<typeof loader>();
  if (failure) {
    return (
      <Page width="form">
        <h1 className="sr-only">{t('createAction')}</h1>
        <EmptyState icon={CircleAlert} title={t('generating.failed')} description={failure.message}>
          <ButtonLink to={`/character/create?retry=${id}`} variant="red">
            {t('generating.retry')}
          </ButtonLink>
        </EmptyState>
      </Page>
    );
  }
  return (
    <Page width="form" className="grid justify-items-center gap-8 py-14 text-center">
      <noscript>
        <meta httpEquiv="refresh" content="3" />
      </noscript>
      <h1 className="type-h1">{t('generating.title', { name: input.name })}</h1>
      <Spinner
        size="xl"
        message={t(`generating.${stage === 'sheet' || stage === 'portrait' ? stage : 'queued'}`)}
      />
      <p className="text-text-3">{t('generating.leave')}</p>
    </Page>
  );
}
