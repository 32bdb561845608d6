import { sql } from 'drizzle-orm';
import { readMigrationFiles, type MigrationMeta } from 'drizzle-orm/migrator';
import type { Db } from './connection.ts';
import { lock, queryRows } from './sql.ts';

export type Migration = MigrationMeta;

export function readMigrations(migrationsFolder: string): Migration[] {
  return readMigrationFiles({ migrationsFolder });
}

/** The times that name the applied migrations, oldest first. */
export async function appliedMigrations(db: Db): Promise<number[]> {
  const [table] = await queryRows(
    db,
    sql`select 1 where to_regclass('drizzle.__drizzle_migrations') is not null`,
  );
  if (!table) return [];
  const rows = await queryRows<{ time: string }>(
    db,
    sql`select created_at::text as time from drizzle.__drizzle_migrations order by created_at`,
  );
  return rows.map(({ time }) => Number(time));
}

/**
 * Applies those that are due, and keeps drizzle-kit's record of them. Unlike Drizzle's own migrator it joins an
 * open transaction, so that a restore is all or nothing. Processes that start together take turns.
 */
export function applyMigrations(db: Db, migrations: Migration[]): Promise<void> {
  return db.transaction(async () => {
    await lock(db, 'migrations');
    const applied = await appliedMigrations(db);
    if (applied.length > migrations.length)
      throw new Error('a newer version of Inyeon has migrated it. Upgrade this one, or restore a backup');
    const newest = applied.at(-1);
    if (newest === undefined) {
      await db.execute(sql`create schema if not exists drizzle`);
      await db.execute(
        sql`create table if not exists drizzle.__drizzle_migrations (id serial primary key, hash text not null, created_at bigint)`,
      );
    }
    for (const migration of migrations.filter(({ folderMillis }) => folderMillis > (newest ?? 0))) {
      for (const statement of migration.sql) await db.execute(sql.raw(statement));
      await db.execute(
        sql`insert into drizzle.__drizzle_migrations (hash, created_at) values (${migration.hash}, ${migration.folderMillis})`,
      );
    }
  });
}
