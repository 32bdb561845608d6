import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import type { ReactElement } from 'react';
import { ErrorReportFields } from '#app/features/site/error-reports/error-report-fields.tsx';
import { act, field, requestOf, uploadsOf, type Rejection } from '#app/lib/action.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { requireRole } from '#app/lib/require-role.server.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';

export const handle: RouteHandle = { i18n: ['errorReports'] };
export const meta = pageMeta('errorReports', (t) => t('title'));

export function loader(args: LoaderFunctionArgs): Promise<null> {
  return requireRole(args, 'reader');
}

export function action({
  request,
  context,
}: ActionFunctionArgs): Promise<TypedResponse<Rejection> | { id: string }> {
  return act(request, async (form) => {
    const [screenshot] = await uploadsOf(form, 'screenshot');
    const sent = await context.api.errorReports.send({
      ...requestOf(form),
      description: field(form, 'description'),
      problem: field(form, 'problem'),
      page: field(form, 'page'),
      screenshot,
    });
    return form.has('live') ? sent : redirectWithFlash('/', context.t('errorReports:sent'));
  });
}

export default function ReportError(): ReactElement {
  const { t } = useTranslation('errorReports');
  return (
    <Page width="form">
      <PageHeader title={t('title')} description={t('intro')} />
      <ActionForm intent="send" keepsDraft submit={t('send')} variant="red" withFiles>
        {(fieldOf) => <ErrorReportFields field={fieldOf} />}
      </ActionForm>
    </Page>
  );
}
