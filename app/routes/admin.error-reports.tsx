import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData, useSearchParams } from '@remix-run/react';
import { Bug } from 'lucide-react';
import type { ReactElement } from 'react';
import { act, cursorOf, field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Card } from '#app/ui/card.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { FactList } from '#app/ui/fact-list.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Tabs } from '#app/ui/tabs.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { imageUrl } from '#domain/base/images.ts';
import { reportLimits } from '#domain/site/reports.ts';

export const handle: RouteHandle = { i18n: ['errorReports'] };

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['errorReports']['list']> {
  const search = new URL(request.url).searchParams;
  return load(request, () =>
    context.api.errorReports.list({
      answered: search.has('answered'),
      ...cursorOf(request),
    }),
  );
}

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    await context.api.errorReports.answer({ id: field(form, 'id'), answer: field(form, 'answer') });
    return redirectWithFlash('/admin/error-reports', context.t('errorReports:queue.done'));
  });
}

export default function ErrorReports(): ReactElement {
  const { t } = useTranslation(['errorReports', 'admin']);
  const format = useFormat();
  const answered = useSearchParams()[0].has('answered');
  const { items, nextCursor } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t('admin:sections.errorReports')} />
      <Tabs
        label={t('admin:sections.errorReports')}
        className="mb-4"
        tabs={[
          { to: '?', label: t('queue.open'), current: !answered },
          { to: '?answered', label: t('queue.answered'), current: answered },
        ]}
      />
      {items.length === 0 && <EmptyState icon={Bug} title={t('queue.empty')} />}
      <div className="grid grid-cols-1 gap-4">
        {items.map(({ id, kind, reporter, description, problem, page, screenshot, answer, createdAt }) => (
          <Card
            key={id}
            as="article"
            title={[t(`kinds.${kind}`), reporter, format.dateTime(createdAt)].filter(Boolean).join(' · ')}
          >
            <div className="grid grid-cols-1 gap-4 whitespace-pre-line">
              <FactList
                facts={[
                  [t(kind === 'inquiry' ? 'fields.question' : 'fields.description'), description],
                  [t('fields.problem'), problem],
                  [t('fields.page'), page],
                  [t('fields.answer'), answer ?? ''],
                ]}
              />
              {screenshot && (
                <a href={imageUrl(screenshot, 2048)} className="justify-self-start">
                  <img
                    src={imageUrl(screenshot, 480)}
                    alt={t('fields.screenshot')}
                    className="max-h-60 rounded-control border"
                  />
                </a>
              )}
              {answer === null && (
                <ActionForm intent="answer" keepsDraft hidden={{ id }} submit={t('queue.answer')}>
                  {(fieldOf) => (
                    <TextArea
                      {...fieldOf('answer')}
                      label={t('fields.answer')}
                      rows={2}
                      limit={reportLimits.text.max}
                    />
                  )}
                </ActionForm>
              )}
            </div>
          </Card>
        ))}
      </div>
      <NextPageLink cursor={nextCursor} />
    </>
  );
}
