import { useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useActionResult } from '#app/lib/submission.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ActionForm } from '#app/ui/action-form.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { FactList } from '#app/ui/fact-list.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Table } from '#app/ui/table.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { useSearchLink } from '#app/ui/use-search-link.ts';
import { settlementLimits } from '#domain/earnings/limits.ts';
import { StateBadge } from './labels.tsx';
import { AccountFacts } from './payout-card.tsx';
import { StatementLines } from './statement-lines.tsx';

type Statement = Outputs['settlements']['admin']['statements']['items'][number];

export interface Revealed {
  statementId: string;
  payee: Outputs['settlements']['admin']['revealPayee'];
}

function Transfer({ statement }: { statement: Statement }): ReactElement {
  const { t } = useTranslation('settlements');
  const format = useFormat();
  const result = useActionResult<Partial<Revealed>>();
  const payee = result?.statementId === statement.id ? result.payee : undefined;
  const hidden = { statementId: statement.id };
  if (statement.waiver) {
    const { won, waivedAt } = statement.waiver;
    return (
      <Notice tone="grey" title={t('admin.waived')}>
        {t('admin.waivedInAll', { amount: format.money(won) })}
        {waivedAt && ` · ${format.date(waivedAt)}`}
      </Notice>
    );
  }
  if (!statement.account) return <Notice tone="warning">{t('errors.noAccount')}</Notice>;
  return (
    <>
      <AccountFacts account={payee ?? statement.account} />
      {!payee && <ActionForm intent="reveal" hidden={hidden} submit={t('admin.reveal')} variant="grey" />}
      <ActionForm intent="pay" hidden={hidden} submit={t('admin.record')} variant="red">
        {(field) => (
          <TextField
            {...field('reference')}
            label={t('fields.reference')}
            hint={t('admin.recordHint')}
            limit={settlementLimits.transferReference}
          />
        )}
      </ActionForm>
    </>
  );
}

function StatementDialog({ statement, closeTo }: { statement: Statement; closeTo: string }): ReactElement {
  const { t } = useTranslation('settlements');
  const format = useFormat();
  const { paidAt, account, transferReference } = statement;
  return (
    <Dialog title={statement.author.name} closeTo={closeTo}>
      <div className="grid gap-4">
        <StatementLines statement={statement} />
        {statement.state === 'due' && <Transfer statement={statement} />}
        {statement.state === 'carried' && <Notice tone="grey">{t('statement.carriedOn')}</Notice>}
        {paidAt && (
          <Notice tone="success" title={t('statement.paidOn', { date: format.dateTime(paidAt) })}>
            <FactList
              facts={[
                [t('fields.reference'), transferReference ?? ''],
                [t('payout.title'), account ? `${account.bank} ${account.accountNumber}` : ''],
              ]}
            />
          </Notice>
        )}
      </div>
    </Dialog>
  );
}

export function MonthStatements({ statements }: { statements: Statement[] }): ReactElement {
  const { t } = useTranslation('settlements');
  const format = useFormat();
  const [search] = useSearchParams();
  const linkTo = useSearchLink();
  const open = (statement?: string): string =>
    linkTo({ statement, cursor: search.get('cursor') ?? undefined });
  const opened = statements.find(({ id }) => id === search.get('statement'));
  return (
    <div className="[&_td]:whitespace-nowrap">
      <Table
        label={t('admin.statements')}
        rows={statements}
        rowKey={({ id }) => id}
        columns={[
          {
            header: t('row.authorName'),
            cell: ({ author }) => (
              <span className="block max-w-20 truncate sm:max-w-none">{author.name}</span>
            ),
          },
          { header: t('statement.netAmount'), numeric: true, cell: (row) => format.money(row.netAmount) },
          {
            header: t('admin.statement'),
            cell: ({ id, state, account }) => (
              <ButtonLink to={open(id)} preventScrollReset>
                {t(state === 'due' && account ? 'admin.pay' : 'admin.view')}
              </ButtonLink>
            ),
          },
          {
            header: t('row.status'),
            cell: (row) => <StateBadge state={row.waived ? 'waived' : row.state} />,
          },
          {
            header: t('payout.title'),
            cell: ({ account }) =>
              account ? `${account.bank} ${account.accountNumber}` : t('admin.noAccount'),
          },
        ]}
      />
      {opened && <StatementDialog statement={opened} closeTo={open()} />}
    </div>
  );
}
