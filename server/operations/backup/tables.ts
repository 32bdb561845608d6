import { sql } from 'drizzle-orm';
import type { Db } from '#db/connection.ts';
import { only, queryRows } from '#db/sql.ts';
import type { Manifest } from './manifest.ts';

// Every value travels as PostgreSQL's own text for it, which both databases read back exactly.

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

const rowsAtOnce = 200;

export function listTables(db: Db): Promise<Table[]> {
  return queryRows<Table>(
    db,
    sql`select relname as name,
        json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
      from pg_class join pg_attribute on attrelid = pg_class.oid
      where relnamespace = 'public'::regnamespace and relkind = 'r' and attnum > 0 and not attisdropped and attgenerated = ''
      group by relname order by relname`,
  );
}

export async function countRows(db: Db, { name }: Table): Promise<number> {
  return only(
    await queryRows<{ rows: number }>(db, sql`select count(*)::int as rows from ${sql.identifier(name)}`),
  ).rows;
}

export function listSequences(db: Db): Promise<Manifest['sequences']> {
  return queryRows(
    db,
    sql`select sequencename as name, last_value::text as value from pg_sequences
      where schemaname = 'public' and last_value is not null order by 1`,
  );
}

/** Each row as JSON. Call it in a transaction. */
export async function* readRows(db: Db, { name, columns }: Table): AsyncGenerator<string[]> {
  const values = sql.join(
    columns.map((column) => sql`${sql.identifier(column.name)}::text`),
    sql`, `,
  );
  await db.execute(
    sql`declare backup no scroll cursor for select to_json(array[${values}])::text as json from ${sql.identifier(name)}`,
  );
  for (;;) {
    const rows = await queryRows<{ json: string }>(db, sql.raw(`fetch ${rowsAtOnce} from backup`));
    if (rows.length === 0) break;
    yield rows.map(({ json }) => json);
  }
  await db.execute(sql`close backup`);
}

/** Returns how many were written. */
export async function writeRows(db: Db, { name, columns }: Table, json: string): Promise<number> {
  const names = columns.map((column) => sql.identifier(column.name));
  const values = columns.map(({ type }, index) => sql.raw(`(value ->> ${index})::${type}`));
  const written = await queryRows<{ rows: number }>(
    db,
    sql`with written as (
        insert into ${sql.identifier(name)} (${sql.join(names, sql`, `)}) overriding system value
        select ${sql.join(values, sql`, `)} from jsonb_array_elements(${json}::text::jsonb) returning 1
      ) select count(*)::int as rows from written`,
  );
  return only(written).rows;
}

export async function setSequences(db: Db, sequences: Manifest['sequences']): Promise<void> {
  for (const { name, value } of sequences)
    await db.execute(sql`select setval(quote_ident(${name})::regclass, ${value}::text::bigint)`);
}

async function runEach(db: Db, statements: { statement: string }[]): Promise<void> {
  for (const { statement } of statements) await db.execute(sql.raw(statement));
}

/**
 * Empties the tables and lifts their foreign keys and triggers while `load` runs, which needs no superuser. Putting a
 * key back checks every row. Call it in a transaction.
 */
export async function loadUnchecked(db: Db, tables: Table[], load: () => Promise<void>): Promise<void> {
  const keys = await queryRows<{ statement: string; undo: string }>(
    db,
    sql`select format('alter table %s drop constraint %I', conrelid::regclass, conname) as statement,
        format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as undo
      from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace`,
  );
  await runEach(db, keys);
  for (const { name } of tables) {
    await db.execute(sql`alter table ${sql.identifier(name)} disable trigger user`);
    await db.execute(sql`delete from ${sql.identifier(name)}`);
  }
  await load();
  for (const { name } of tables)
    await db.execute(sql`alter table ${sql.identifier(name)} enable trigger user`);
  await runEach(
    db,
    keys.map(({ undo }) => ({ statement: undo })),
  );
}

/** Removes all that the migrations made. */
export async function dropEverything(db: Db): Promise<void> {
  await db.execute(sql`drop schema drizzle cascade`);
  for (const { name } of await listTables(db))
    await db.execute(sql`drop table ${sql.identifier(name)} cascade`);
  await runEach(
    db,
    await queryRows(
      db,
      sql`select format('drop function %s cascade', oid::regprocedure) as statement from pg_proc
        where pronamespace = 'public'::regnamespace
          and not exists (select from pg_depend where objid = pg_proc.oid and deptype = 'e')`,
    ),
  );
}
