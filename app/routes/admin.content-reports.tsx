import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData, useSearchParams } from '@remix-run/react';
import { Flag } from 'lucide-react';
import type { ReactElement } from 'react';
import { ReportFacts } from '#app/features/site/moderation/report-facts.tsx';
import { Standing } from '#app/features/site/moderation/standing.tsx';
import { cursorOf, load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Tabs } from '#app/ui/tabs.tsx';

export const handle: RouteHandle = { i18n: ['moderation'] };

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['moderation']['queue']> {
  const answered = new URL(request.url).searchParams.has('answered');
  return load(request, () => context.api.moderation.queue({ answered, ...cursorOf(request) }));
}

export default function ContentReports(): ReactElement {
  const { t } = useTranslation(['moderation', 'admin']);
  const answered = useSearchParams()[0].has('answered');
  const { items, nextCursor } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t('admin:sections.contentReports')} />
      <Tabs
        label={t('admin:sections.contentReports')}
        className="mb-4"
        tabs={[
          { to: '?', label: t('queue.open'), current: !answered },
          { to: '?answered', label: t('queue.answered'), current: answered },
        ]}
      />
      {items.length === 0 && <EmptyState icon={Flag} title={t('queue.empty')} />}
      <div className="grid grid-cols-1 gap-4">
        {items.map((report) => (
          <Card
            key={report.id}
            as="article"
            title={report.content?.title ?? t('standings.gone')}
            action={
              <ButtonLink to={`/admin/content/${report.kind}/${report.contentId}`} className="shrink-0">
                {t('queue.review')}
              </ButtonLink>
            }
          >
            <p className="mb-3 flex gap-1.5">
              <Badge>{t(`kinds.${report.kind}`)}</Badge>
              {report.content && <Standing content={report.content} />}
            </p>
            <ReportFacts report={report} />
          </Card>
        ))}
      </div>
      <NextPageLink cursor={nextCursor} />
    </>
  );
}
