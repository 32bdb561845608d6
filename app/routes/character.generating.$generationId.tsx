import { replace, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { clsx } from 'clsx';
import { Check, Circle, CircleAlert, LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  BlockedNotice,
  isAboutContent,
  isBlocked,
} from '#app/features/characters/portraits/blocked-notice.tsx';
import { load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { Form } from '#app/ui/form.tsx';
import { Page } from '#app/ui/page.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { useForm } from '#app/ui/use-form.ts';

export const handle: RouteHandle = { i18n: ['creation', 'portraits'] };
export const meta = pageMeta<'creation', typeof loader>('creation', (t, data) =>
  data?.failure ? t('generating.failed') : t('generating.title', { name: data?.input.name }),
);

const stages = ['queued', 'sheet', 'portrait'] as const;

export async function loader({
  request,
  context,
  params,
}: LoaderFunctionArgs): Promise<Outputs['generations']['get']> {
  const generation = await load(request, () =>
    context.api.generations.get({ id: params.generationId ?? '' }),
  );
  if (generation.result) throw replace(`${generation.result.url}?new`);
  return generation;
}

export default function Generating(): ReactElement {
  const { t } = useTranslation(['creation', 'portraits']);
  const form = useForm();
  const { id, input, stage, failure, isCompensated } = useLoaderData<typeof loader>();
  if (failure) {
    const retry = (
      <Form form={form} action="/character/create" className="grid">
        <Button type="submit" name="retry" value={id} variant="red" size="lg">
          {t('generating.retry')}
        </Button>
      </Form>
    );
    return (
      <Page width="form">
        <h1 className="sr-only">{t('generating.failed')}</h1>
        <EmptyState
          icon={CircleAlert}
          title={t(
            isBlocked(failure)
              ? `portraits:${isAboutContent(failure) ? 'blocked' : 'failed'}.title`
              : 'generating.failed',
          )}
          description={isBlocked(failure) ? t('generating.failed') : failure.message}
        >
          {isBlocked(failure) ? (
            <BlockedNotice failure={failure} isCompensated={isCompensated}>
              {retry}
              {/* The vault keeps its notice, and with it what was typed. */}
              <ButtonLink to="/my-characters" size="lg">
                {t('portraits:blocked.understood')}
              </ButtonLink>
            </BlockedNotice>
          ) : (
            retry
          )}
        </EmptyState>
      </Page>
    );
  }
  const reached = stages.findIndex((name) => name === stage);
  return (
    <Page width="form" className="grid justify-items-center gap-7 py-6 text-center">
      <noscript>
        <meta httpEquiv="refresh" content="3" />
      </noscript>
      <Portrait alt="" name={String(input.name)} className="w-44 animate-pulse" />
      <h1 className="type-h1">{t('generating.title', { name: input.name })}</h1>
      <ol aria-live="polite" className="grid gap-3 text-left">
        {stages.map((name, index) => {
          const Icon = index < reached ? Check : index === reached ? LoaderCircle : Circle;
          return (
            <li
              key={name}
              aria-current={index === reached ? 'step' : undefined}
              className={clsx('flex items-center gap-3', index === reached ? 'font-bold' : 'text-text-3')}
            >
              <Icon size={20} className={clsx(index === reached && 'animate-spin text-accent-text')} />
              {t(`generating.${name}`)}
            </li>
          );
        })}
      </ol>
      <p className="text-text-3">{t('generating.leave')}</p>
    </Page>
  );
}
