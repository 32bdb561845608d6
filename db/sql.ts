import { getTableColumns, sql, type SQL, type SQLWrapper, type Table } from 'drizzle-orm';
import type { Db } from './connection.ts';
import { prepared, type Slots } from './prepared.ts';
import { flushWrites, heldLocks } from './transactions.ts';

/** Raw SQL on either driver. Pass dates as ISO text, and cast counts to `int`: a raw int8 differs between them. */
export async function queryRows<Row>(db: Db, query: SQL): Promise<Row[]> {
  const result: unknown = await db.execute(query);
  // One driver answers with the rows and the other with `{ rows }`.
  return (Array.isArray(result) ? result : (result as { rows: unknown[] }).rows) as Row[];
}

/** For a query over many tables, which PostgreSQL would take far longer to compile than to run. */
export function queryWithoutJit<Row>(db: Db, query: SQL): Promise<Row[]> {
  return db.transaction(async () => {
    await db.execute(sql`set local jit = off`);
    return queryRows<Row>(db, query);
  });
}

/** The row of a statement that always returns one, such as an insert. */
export function only<Row>(rows: Row[]): Row {
  const [row] = rows;
  if (row === undefined) throw new Error('The statement returned no row');
  return row;
}

/** A sum that is 0 over no rows. */
export function total(amount: SQLWrapper): SQL<number> {
  return sql`coalesce(sum(${amount}), 0)`.mapWith(Number);
}

/** For a prepared query, in which a list is one value: ids parted by spaces. */
export function isAmong(column: SQLWrapper, ids: SQLWrapper): SQL {
  return sql`${column} = any(string_to_array(${ids}, ' ')::uuid[])`;
}

/** Orders rows as they are in that list. Without the subquery, the text would be split again for each row. */
export function placeAmong(column: SQLWrapper, ids: SQLWrapper): SQL {
  return sql`array_position((select string_to_array(${ids}, ' ')::uuid[]), ${column})`;
}

/** A select list of all a table's columns in their order, with some replaced, for copying rows with `insert into … select`. */
export function columnsWith<Of extends Table>(
  table: Of,
  replaced: { [Name in keyof Of['_']['columns']]?: SQLWrapper },
): SQL {
  const values = Object.entries(getTableColumns(table)).map(([name, column]) => replaced[name] ?? column);
  return sql.join(values, sql`, `);
}

const takeLock = prepared((db, { key }: Slots<'key'>) =>
  db.select({ taken: sql`true` }).from(sql`pg_advisory_xact_lock(hashtextextended(${key}, 0))`),
);

/** Waits for everyone else who holds `key`, and keeps it until the open transaction ends. */
export async function lock(db: Db, key: string): Promise<void> {
  if (heldLocks()?.has(key)) return;
  await flushWrites();
  await takeLock(db, { key });
  heldLocks()?.add(key);
}

/** Any number can hold `key` this way at once. It keeps out only `lock`. */
export async function shareLock(db: Db, key: string): Promise<void> {
  await flushWrites();
  await db.execute(sql`select pg_advisory_xact_lock_shared(hashtextextended(${key}, 0))`);
}

/** The lock that orders one user's money, slots and chats. Take it before any other. */
export function lockUser(db: Db, userId: string): Promise<void> {
  return lock(db, `user:${userId}`);
}
