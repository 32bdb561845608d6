import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { LaunchList } from '#app/features/site/admin/launch-list.tsx';
import { act, load, numberField, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { Badge } from '#app/ui/badge.tsx';
import { Card } from '#app/ui/card.tsx';
import { FactList } from '#app/ui/fact-list.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { SectionHeader } from '#app/ui/section-header.tsx';
import { Table } from '#app/ui/table.tsx';
import { TextField } from '#app/ui/text-field.tsx';

export const handle: RouteHandle = { i18n: ['launch'] };

const needs = ['database', 'model', 'images', 'payments', 'identity', 'mail', 'sms', 'signIn'] as const;
const jobStates = ['waiting', 'running', 'done', 'failed'] as const;

type Health = Outputs['admin']['health'];

export function loader({
  request,
  context,
}: LoaderFunctionArgs): Promise<Health & { launch: Outputs['admin']['launch'] }> {
  return load(request, async () => ({
    ...(await context.api.admin.health()),
    launch: await context.api.admin.launch(),
  }));
}

export function action({ request, context }: ActionFunctionArgs): Promise<TypedResponse<Rejection>> {
  return act(request, async (form) => {
    await context.api.admin.setCaps({
      site: numberField(form, 'site'),
      user: numberField(form, 'user'),
      unpaidPercent: numberField(form, 'unpaidPercent'),
    });
    return redirectWithFlash('/admin/health', context.t('admin:saved'));
  });
}

export default function SiteHealth(): ReactElement {
  const { t } = useTranslation('admin');
  const format = useFormat();
  const { providers, filesWork, diskIsFull, calls, jobs, unreviewedReplies, spending, launch } =
    useLoaderData<typeof loader>();
  const dollars = (amount: number): string => format.money(Math.round(amount * 100), 'USD');
  return (
    <>
      <PageHeader title={t('sections.health')} />
      <LaunchList launch={launch} />
      <div className="mb-8 grid grid-cols-1 gap-4 md:grid-cols-2">
        <Card as="section" title={t('health.providers')}>
          <FactList
            facts={[
              ...needs.map(
                (need) => [t(`health.needs.${need}`), providers[need] ?? t('health.notSet')] as const,
              ),
              [
                t('health.needs.files'),
                t(diskIsFull ? 'health.diskFull' : filesWork ? 'health.works' : 'health.fails'),
              ],
              [t('health.unreviewed'), format.number(unreviewedReplies)],
            ]}
          />
        </Card>
        <Card as="section" title={t('health.caps')}>
          <p className="mb-4 text-text-3">
            {t('health.today', { cost: dollars(spending.todayUsd), unpaid: dollars(spending.unpaidUsd) })}
          </p>
          <ActionForm intent="caps" submit={t('save')}>
            {(fieldOf) =>
              (['site', 'unpaidPercent', 'user'] as const).map((scope) => (
                <TextField
                  key={scope}
                  {...fieldOf(scope, String(spending.caps[scope]))}
                  inputMode="decimal"
                  label={t(`fields.${scope}`)}
                />
              ))
            }
          </ActionForm>
        </Card>
      </div>
      <SectionHeader title={t('health.calls')} note={calls.length === 0 && t('nothingYet')} />
      <Table
        label={t('health.calls')}
        rows={calls}
        rowKey={({ provider, outcome }) => provider + outcome}
        columns={[
          { header: t('health.provider'), cell: ({ provider }) => provider },
          {
            header: t('health.outcome'),
            cell: ({ outcome }) => <Badge tone={outcome === 'ok' ? 'success' : 'danger'}>{outcome}</Badge>,
          },
          { header: t('health.count'), numeric: true, cell: ({ count }) => format.number(count) },
          { header: t('health.median'), numeric: true, cell: ({ medianMs }) => format.number(medianMs) },
        ]}
      />
      <div className="mt-8">
        <SectionHeader title={t('health.jobs')} note={jobs.length === 0 && t('nothingYet')} />
        <Table
          label={t('health.jobs')}
          rows={jobs}
          rowKey={({ name }) => name}
          columns={[
            { header: t('members.name'), cell: ({ name }) => name },
            ...jobStates.map((state) => ({
              header: t(`health.states.${state}`),
              numeric: true,
              cell: (job: Health['jobs'][number]) => format.number(job[state]),
            })),
          ]}
        />
      </div>
    </>
  );
}
