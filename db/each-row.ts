import { and, asc, getTableColumns, sql, type SQL } from 'drizzle-orm';
import { getTableConfig, type PgColumn, type PgTable } from 'drizzle-orm/pg-core';
import type { Db } from './connection.ts';

type Row = Record<string, unknown>;

interface Reading<Table extends PgTable> {
  /** Together they name one row. The primary key by default. */
  order?: PgColumn[];
  /** Columns to leave out. */
  omit?: (keyof Table['$inferSelect'])[];
}

const batchSize = 200;

function primaryKeyOf(table: PgTable): PgColumn[] {
  const { primaryKeys, columns } = getTableConfig(table);
  const names = primaryKeys[0]?.columns.map(({ name }) => name);
  return names
    ? names.flatMap((name) => columns.filter((column) => column.name === name))
    : columns.filter((column) => column.primary);
}

/** Every matching row, a batch in memory at a time, with no transaction or cursor held open between them. */
export async function* eachRow<Table extends PgTable>(
  db: Db,
  table: Table,
  where: SQL | undefined,
  { order = primaryKeyOf(table), omit = [] }: Reading<Table> = {},
): AsyncGenerator<Row> {
  const columns = Object.entries<PgColumn>(getTableColumns(table));
  const row = Object.fromEntries(columns.filter(([name]) => !omit.includes(name)));
  const place = Object.fromEntries(order.map((column, index) => [`key${index}`, column]));
  for (let beyond: SQL | undefined; ;) {
    const batch = await db
      .select({ row, place })
      .from<PgTable>(table)
      .where(and(where, beyond))
      .orderBy(...order.map((column) => asc(column)))
      .limit(batchSize);
    for (const found of batch) yield found.row;
    const last = batch[batchSize - 1];
    if (!last) return;
    const values = order.map((column, index) => sql.param(last.place[`key${index}`], column));
    beyond = sql`(${sql.join(order, sql`, `)}) > (${sql.join(values, sql`, `)})`;
  }
}
