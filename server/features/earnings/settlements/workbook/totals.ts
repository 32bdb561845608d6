import { and, count, desc, eq, ne, sql } from 'drizzle-orm';
import { users } from '#db/schema/accounts/accounts.ts';
import { settlements } from '#db/schema/earnings/sales.ts';
import { statements } from '#db/schema/earnings/settlements.ts';
import { total } from '#db/sql.ts';
import { settlementStatuses } from '#domain/earnings/settlement.ts';
import type { Cell, Column, Sheet } from '#server/formats/workbook.ts';
import type { Services } from '#server/platform/context.ts';
import type { TextKey, Translate } from '#server/platform/i18n.ts';
import type { Selection } from '../rows.ts';
import { waivedWon } from '../statements.ts';

const amounts = ['cashAmount', 'originalAmount', 'platformFee', 'authorRevenue'] as const;
const deductions = ['carriedIn', 'incomeTax', 'localTax', 'netAmount'] as const;

const sums = {
  rowCount: count(),
  cashAmount: total(settlements.cashAmount),
  originalAmount: total(settlements.originalAmount),
  platformFee: total(settlements.platformFee),
  authorRevenue: total(settlements.authorRevenue),
};
type Sums = Record<keyof typeof sums, number>;

const sumHeaders: TextKey[] = [
  'settlements:statement.rowCount',
  ...amounts.map((name) => `settlements:row.${name}` as const),
];

function sumCells(groups: Sums[]): Cell[] {
  return (['rowCount', ...amounts] as const).map((name) =>
    groups.reduce((sum, group) => sum + group[name], 0),
  );
}

function columnsOf(t: Translate, texts: TextKey[], numbers: TextKey[]): Column[] {
  return [
    ...texts.map((key): Column => ({ header: t(key), kind: 'text', width: 38 })),
    ...numbers.map((key): Column => ({ header: t(key), kind: 'number', width: 16 })),
  ];
}

export async function summarySheet({ db }: Services, t: Translate, { condition }: Selection): Promise<Sheet> {
  const groups = await db
    .select({ status: settlements.status, ...sums })
    .from(settlements)
    .where(condition)
    .groupBy(settlements.status);
  const rows = [
    ...settlementStatuses.map((status) => [
      t(`sales:statuses.${status}`),
      ...sumCells(groups.filter((group) => group.status === status)),
    ]),
    [t('settlements:workbook.total'), ...sumCells(groups.filter(({ status }) => status !== 'cancelled'))],
  ];
  return {
    name: t('settlements:workbook.summary'),
    columns: columnsOf(t, ['settlements:row.status'], sumHeaders),
    batches: [rows],
  };
}

/** When the rows are those of one whole closed `month`, each author's statement stands beside their sums. One that is waived has that amount alone. */
export async function authorSheet(
  { db }: Services,
  t: Translate,
  { condition }: Selection,
  month: string | undefined,
): Promise<Sheet> {
  const groups = await db
    .select({
      id: users.id,
      name: users.displayName,
      ...sums,
      statement: statements,
      waived: sql`${waivedWon}`.mapWith(Number),
    })
    .from(settlements)
    .innerJoin(users, eq(users.id, settlements.authorId))
    .leftJoin(
      statements,
      month ? and(eq(statements.authorId, users.id), eq(statements.month, month)) : sql`false`,
    )
    .where(and(condition, ne(settlements.status, 'cancelled')))
    .groupBy(users.id, statements.id)
    .orderBy(desc(sums.authorRevenue), users.id);
  const shown = month ? deductions : [];
  const cellsOf = (some: typeof groups): Cell[] => [
    ...sumCells(some),
    ...shown.map((name) =>
      some.reduce((sum, { statement, waived }) => sum + (waived ? 0 : (statement?.[name] ?? 0)), 0),
    ),
    ...(month ? [some.reduce((sum, { waived }) => sum + waived, 0)] : []),
  ];
  return {
    name: t('settlements:workbook.authors'),
    columns: columnsOf(
      t,
      ['settlements:row.authorName', 'settlements:row.authorId'],
      [
        ...sumHeaders,
        ...shown.map((name) => `settlements:statement.${name}` as const),
        ...(month ? (['settlements:states.waived'] as const) : []),
      ],
    ),
    batches: [
      groups.map((group) => [group.name, group.id, ...cellsOf([group])]),
      [[t('settlements:workbook.total'), null, ...cellsOf(groups)]],
    ],
  };
}
