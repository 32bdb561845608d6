import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  act,
  cursorOf,
  field,
  load,
  optionalField,
  requestOf,
  type Rejection,
} from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Badge } from '#app/ui/badge.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { Link } from '#app/ui/link.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { refundWindowDays } from '#domain/billing/orders.ts';
import { reportLimits } from '#domain/site/reports.ts';

export const handle: RouteHandle = { i18n: ['errorReports'] };
export const meta = pageMeta('common', (t) => t('nav.support'));

type Sent = Outputs['errorReports']['mine'];

/** Each common question, with the page where it is settled. */
const questions = [
  ['refund', '/payment-history'],
  ['failed', '/payment-history'],
  ['bonus', '/wallet'],
  ['plan', '/subscription'],
  ['password', '/forgot-password'],
  ['leave', '/settings/data'],
] as const;

export function loader({ request, context }: LoaderFunctionArgs): Promise<{ sent: Sent | null }> {
  return load(request, async () => ({
    sent: context.signedIn ? await context.api.errorReports.mine(cursorOf(request)) : null,
  }));
}

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    await context.api.errorReports.ask({
      ...requestOf(form),
      question: field(form, 'question'),
      email: optionalField(form, 'email'),
    });
    return redirectWithFlash('/support', context.t('errorReports:support.sent'));
  });
}

function SentList({ items, nextCursor }: Sent): ReactElement {
  const { t } = useTranslation('errorReports');
  const format = useFormat();
  return (
    <Card as="section" title={t('support.mine')}>
      <ul className="divide-y">
        {items.map(({ id, kind, description, problem, answer, createdAt }) => (
          <li key={id} id={id} className="grid grid-cols-1 gap-2 py-3 whitespace-pre-line">
            <p className="flex items-center gap-2 type-small text-text-3">
              <Badge tone={answer ? 'success' : 'grey'}>{t(answer ? 'queue.answered' : 'queue.open')}</Badge>
              {t(`kinds.${kind}`)} · {format.dateTime(createdAt)}
            </p>
            <p>{`${description}\n${problem}`.trim()}</p>
            {answer && <p className="rounded-control bg-fill px-4 py-3">{answer}</p>}
          </li>
        ))}
      </ul>
      <NextPageLink cursor={nextCursor} />
    </Card>
  );
}

export default function Support(): ReactElement {
  const { t } = useTranslation(['errorReports', 'common']);
  const { sent } = useLoaderData<typeof loader>();
  return (
    <Page width="read" canvas>
      <PageHeader
        title={t('common:nav.support')}
        action={
          <ButtonLink to="#ask" variant="ink">
            {t('support.ask')}
          </ButtonLink>
        }
      />
      <div className="grid grid-cols-1 gap-4">
        <Card as="section" title={t('support.common')}>
          {questions.map(([name, to]) => (
            <details key={name} className="group border-t">
              <summary className="flex min-h-12 cursor-pointer list-none items-center justify-between gap-3 font-semibold">
                {t(`questions.${name}.question`)}
                <ChevronDown size={18} className="text-text-3 group-open:rotate-180" />
              </summary>
              <p className="pb-4 text-text-2">
                {t(`questions.${name}.answer`, { days: refundWindowDays })}{' '}
                <Link to={to} className="font-semibold underline">
                  {t('support.go')}
                </Link>
              </p>
            </details>
          ))}
        </Card>
        <Card as="section" id="ask" title={t('support.ask')}>
          <ActionForm intent="ask" keepsDraft submit={t('send')} variant="red">
            {(fieldOf) => (
              <>
                <TextArea
                  {...fieldOf('question')}
                  label={t('fields.question')}
                  hint={sent ? t('intro') : undefined}
                  rows={4}
                  limit={reportLimits.text.max}
                />
                {!sent && (
                  <TextField
                    {...fieldOf('email')}
                    type="email"
                    autoComplete="email"
                    label={t('fields.email')}
                    hint={t('support.emailHint')}
                  />
                )}
              </>
            )}
          </ActionForm>
        </Card>
        {sent && sent.items.length > 0 && <SentList {...sent} />}
      </div>
    </Page>
  );
}
