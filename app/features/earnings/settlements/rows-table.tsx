import { useSearchParams } from '@remix-run/react';
import type { ReactElement, ReactNode } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Dialog } from '#app/ui/dialog.tsx';
import { FactList } from '#app/ui/fact-list.tsx';
import { Link } from '#app/ui/link.tsx';
import { Table } from '#app/ui/table.tsx';
import { useSearchLink } from '#app/ui/use-search-link.ts';
import { authorPlanNames, kindOfRow } from '#domain/earnings/settlement.ts';
import { StatusBadge, useMonthName } from './labels.tsx';

type Row = Outputs['settlements']['rows']['items'][number];
type Field = Exclude<keyof Row, 'episodeLabel' | 'episodeSubtitle'>;

/** Every field of a row as it is shown, and '' for one that it lacks. */
function useTexts(): (row: Row) => Record<Field, string> {
  const { t } = useTranslation(['settlements', 'sales', 'common']);
  const format = useFormat();
  const monthName = useMonthName();
  const when = (moment: string | null): string => (moment ? format.dateTime(moment) : '');
  return (row) => ({
    kind: t(`kinds.${kindOfRow(row)}`),
    status: t(`sales:statuses.${row.status}`),
    source: t(`sources.${row.source}`),
    characterName: row.characterName,
    novelTitle: row.novelTitle,
    episodeNumber: row.episodeLabel,
    episodeTitle: row.episodeSubtitle,
    purchaserEmail: row.purchaserEmail ?? (row.purchaserId ? t('common:deletedMember') : ''),
    cashAmount: format.number(row.cashAmount),
    originalAmount: format.money(row.originalAmount),
    sharePercent: `${row.sharePercent}%`,
    platformFee: format.money(row.platformFee),
    authorRevenue: format.money(row.authorRevenue),
    authorName: row.authorName,
    authorPlanTier: authorPlanNames[row.authorPlanTier],
    month: row.month ? monthName(row.month) : '',
    purchasedAt: when(row.purchasedAt),
    confirmedAt: when(row.confirmedAt),
    settledAt: when(row.settledAt),
    paidAt: when(row.paidAt),
    cancelledAt: when(row.cancelledAt),
    cancelReason: row.cancelReason ?? '',
    createdAt: when(row.createdAt),
    updatedAt: when(row.updatedAt),
    id: row.id,
    purchaseId: row.purchaseId ?? '',
    tipId: row.tipId ?? '',
    authorId: row.authorId,
    purchaserId: row.purchaserId ?? '',
    characterId: row.characterId ?? '',
    novelId: row.novelId ?? '',
    episodeId: row.episodeId ?? '',
  });
}

/** The main fields, and all of them for the row that the address names. */
export function RowsTable({ rows }: { rows: Row[] }): ReactElement {
  const { t } = useTranslation('settlements');
  const [search] = useSearchParams();
  const linkTo = useSearchLink();
  const textsOf = useTexts();
  const shown = rows.map((row) => ({ row, texts: textsOf(row) }));
  const rowLink = (row?: string): string => linkTo({ row, cursor: search.get('cursor') ?? undefined });
  const opened = shown.find(({ row }) => row.id === search.get('row'))?.texts;
  const column = (
    field: Field,
    numeric = false,
  ): { header: string; numeric: boolean; cell: (item: (typeof shown)[number]) => ReactNode } => ({
    header: t(`row.${field}`),
    numeric,
    cell: ({ texts }) => texts[field],
  });
  return (
    <div className="[&_td]:whitespace-nowrap">
      <Table
        label={t('rowsTitle')}
        rows={shown}
        rowKey={({ row }) => row.id}
        columns={[
          {
            header: t('row.source'),
            cell: ({ row, texts }) => (
              <Link to={rowLink(row.id)} preventScrollReset className="block w-32 sm:w-52">
                <span className="block truncate font-semibold underline">
                  {[row.episodeLabel, row.episodeSubtitle].filter(Boolean).join('. ') || texts.source}
                </span>
                <span className="block truncate text-text-3">
                  {row.kind === 'reversal' && <span className="text-danger">{t('kinds.reversal')} · </span>}
                  {row.novelTitle || row.characterName}
                </span>
              </Link>
            ),
          },
          column('authorRevenue', true),
          { header: t('row.status'), cell: ({ row }) => <StatusBadge status={row.status} /> },
          column('originalAmount', true),
          column('sharePercent', true),
          column('platformFee', true),
          column('purchasedAt'),
          column('purchaserEmail'),
        ]}
      />
      {opened && (
        <Dialog title={t('rowTitle')} size="lg" closeTo={rowLink()}>
          <FactList
            facts={(Object.keys(opened) as Field[]).map((field) => [t(`row.${field}`), opened[field]])}
          />
        </Dialog>
      )}
    </div>
  );
}
