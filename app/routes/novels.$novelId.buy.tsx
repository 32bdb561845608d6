import { json, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { BookCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { BuySeveral } from '#app/features/earnings/sales/buy-several.tsx';
import { buyAndRead } from '#app/features/earnings/sales/buy.server.ts';
import { countOf, idParam } from '#app/features/novels/reading/params.server.ts';
import { act, failureOf, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { SectionHeader } from '#app/ui/section-header.tsx';

export const handle: RouteHandle = { i18n: ['sales', 'wallet'] };

export function loader({ request, params, context }: LoaderFunctionArgs): Promise<Outputs['sales']['offer']> {
  const from = countOf(new URL(request.url).searchParams, 'from');
  return load(request, () => context.api.sales.offer({ novelId: idParam(params.novelId), from }));
}

export function action(args: ActionFunctionArgs): Promise<Response> {
  // A rejection keeps one value for each name, and this form has many.
  return act(args.request, (form) =>
    buyAndRead(args, idParam(args.params.novelId), form).catch((error: unknown) => {
      const failure = failureOf(error);
      return json({ failure, chosen: form.getAll('episodeId') }, failure.status);
    }),
  );
}

export default function Buy(): ReactElement {
  const { t } = useTranslation(['sales', 'reading']);
  const { items, nextFrom } = useLoaderData<typeof loader>();
  const refusal = useActionResult<Pick<Rejection, 'failure'> & { chosen: string[] }>();
  if (items.length === 0) return <EmptyState icon={BookCheck} title={t('nothingLeft')} />;
  return (
    <section className="pt-5">
      <SectionHeader title={t('reading:novel.buySeveral')} />
      <BuySeveral key={items[0]?.id} items={items} refusal={refusal} />
      <NextPageLink cursor={nextFrom} name="from" hash="#contents" variant="quiet" className="w-full">
        {t('nextBatch')}
      </NextPageLink>
    </section>
  );
}
