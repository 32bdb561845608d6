import { authorPlanNames, kindOfRow } from '#domain/earnings/settlement.ts';
import type { Cell, Column } from '#server/formats/workbook.ts';
import type { Translate } from '#server/platform/i18n.ts';
import type { SettlementRow } from '../rows.ts';

const id = ['text', 38] as const;
const moment = ['moment', 20] as const;
const amount = ['number', 14] as const;

type Field = Exclude<keyof SettlementRow, 'episodeLabel' | 'episodeSubtitle'>;

/** Every field of a row, in the order of the sheet. */
const layout = {
  purchasedAt: moment,
  kind: ['text', 12],
  authorName: ['text', 18],
  novelTitle: ['text', 30],
  episodeNumber: ['number', 9],
  episodeTitle: ['text', 30],
  purchaserEmail: ['text', 28],
  cashAmount: amount,
  originalAmount: amount,
  sharePercent: ['percent', 10],
  platformFee: amount,
  authorRevenue: amount,
  authorPlanTier: ['text', 12],
  status: ['text', 12],
  month: ['text', 12],
  confirmedAt: moment,
  settledAt: moment,
  paidAt: moment,
  cancelledAt: moment,
  cancelReason: ['text', 30],
  createdAt: moment,
  updatedAt: moment,
  id,
  purchaseId: id,
  authorId: id,
  purchaserId: id,
  novelId: id,
  episodeId: id,
  source: ['text', 14],
  characterName: ['text', 18],
  characterId: id,
  tipId: id,
} as const satisfies Record<Field, readonly [Column['kind'], width: number]>;
const fields = Object.keys(layout) as Field[];

export function detailColumns(t: Translate): Column[] {
  return fields.map((field) => {
    const [kind, width] = layout[field];
    return { header: t(`settlements:row.${field}`), kind, width };
  });
}

export function detailCells(t: Translate, row: SettlementRow): Cell[] {
  const shown = {
    ...row,
    episodeNumber: /^\d+$/.test(row.episodeLabel) ? Number(row.episodeLabel) : row.episodeLabel,
    episodeTitle: row.episodeSubtitle,
    kind: t(`settlements:kinds.${kindOfRow(row)}`),
    source: t(`settlements:sources.${row.source}`),
    status: t(`sales:statuses.${row.status}`),
    sharePercent: row.sharePercent / 100,
    authorPlanTier: authorPlanNames[row.authorPlanTier],
  };
  return fields.map((field) => {
    const value = shown[field];
    return value instanceof Date ? value.getTime() : value;
  });
}
