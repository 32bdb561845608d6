import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { contentOf } from '#app/features/site/moderation/params.server.ts';
import { ContentCard, HideCard, ReportsCard } from '#app/features/site/moderation/review-cards.tsx';
import { act, field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { PageHeader } from '#app/ui/page-header.tsx';

export const handle: RouteHandle = { i18n: ['moderation'] };

export function loader({
  request,
  params,
  context,
}: LoaderFunctionArgs): Promise<Outputs['moderation']['review']> {
  const ref = contentOf(params);
  return load(request, () => context.api.moderation.review(ref));
}

export function action({
  request,
  params,
  context: { api, t },
}: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const ref = contentOf(params);
  return act(request, async (form) => {
    const intent = field(form, 'intent');
    if (intent === 'answer') {
      await api.moderation.answer({ ...ref, answer: field(form, 'answer') });
      return redirectWithFlash('/admin/content-reports', t('moderation:review.answered'));
    }
    const hidden = intent === 'hide';
    await api.moderation.setHidden({ ...ref, hidden, reason: field(form, 'reason') });
    return redirectWithFlash(
      `/admin/content/${ref.kind}/${ref.id}`,
      t(`moderation:review.${ref.kind === 'profile' ? 'cleared' : hidden ? 'hidden' : 'restored'}`),
    );
  });
}

export default function ReviewContent(): ReactElement {
  const { t } = useTranslation('moderation');
  const { content, text, reports } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title={content?.title ?? t('standings.gone')}
        description={content && `${t('owner')}: ${content.owner?.name ?? t('site')}`}
      />
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        {content && <ContentCard content={content} text={text} />}
        <div className="grid grid-cols-1 gap-4">
          {reports.length > 0 && <ReportsCard reports={reports} />}
          {content && <HideCard content={content} />}
        </div>
      </div>
    </>
  );
}
