import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { contentOf } from '#app/features/site/moderation/params.server.ts';
import { act, field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Inputs, Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Badge } from '#app/ui/badge.tsx';
import { Link } from '#app/ui/link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { Select } from '#app/ui/select.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { reportLimits, reportReasons } from '#domain/site/reports.ts';

export const handle: RouteHandle = { i18n: ['moderation'] };
export const meta = pageMeta('moderation', (t) => t('report.title'));

export function loader({
  request,
  params,
  context,
}: LoaderFunctionArgs): Promise<Outputs['moderation']['reportable']> {
  const ref = contentOf(params);
  return load(request, () => context.api.moderation.reportable(ref));
}

export function action({ request, params, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  const ref = contentOf(params);
  return act(request, async (form) => {
    const { url } = await context.api.moderation.reportable(ref);
    await context.api.moderation.report({
      ...ref,
      reason: field(form, 'reason') as Inputs['moderation']['report']['reason'],
      detail: field(form, 'detail'),
    });
    return redirectWithFlash(url, context.t('moderation:report.sent'));
  });
}

export default function ReportContent(): ReactElement {
  const { t } = useTranslation('moderation');
  const { kind, title, url } = useLoaderData<typeof loader>();
  return (
    <Page width="form">
      <PageHeader title={t('report.title')} description={t('report.intro')} />
      <Link to={url} className="mb-5 flex items-center gap-2 rounded-control bg-fill p-4 font-semibold">
        <Badge tone="ink">{t(`kinds.${kind}`)}</Badge>
        <span className="min-w-0">{title}</span>
      </Link>
      <ActionForm intent="report" keepsDraft submit={t('report.send')} variant="red">
        {(fieldOf) => (
          <>
            <Select {...fieldOf('reason')} label={t('fields.reason')}>
              <option value="">{t('report.choose')}</option>
              {reportReasons.map((reason) => (
                <option key={reason} value={reason}>
                  {t(`reasons.${reason}`)}
                </option>
              ))}
            </Select>
            <TextArea
              {...fieldOf('detail')}
              label={t('fields.detail')}
              rows={5}
              limit={reportLimits.text.max}
            />
          </>
        )}
      </ActionForm>
    </Page>
  );
}
