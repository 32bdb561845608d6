import { sql } from 'drizzle-orm';
import type { Db } from '#db/connection.ts';
import { only, queryRows } from '#db/sql.ts';

// A backup reads the rows and then the files, so no file may go in between.

const key = sql`hashtextextended('backup', 0)`;

/** Holds off every removal until the open transaction ends. */
export async function holdFiles(db: Db): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(${key})`);
}

/** Runs `remove` in a transaction, and answers true, unless a backup is being made. */
export function unlessBackingUp(db: Db, remove: () => Promise<unknown>): Promise<boolean> {
  return db.transaction(async () => {
    const { isFree } = only(
      await queryRows<{ isFree: boolean }>(
        db,
        sql`select pg_try_advisory_xact_lock_shared(${key}) as "isFree"`,
      ),
    );
    if (isFree) await remove();
    return isFree;
  });
}
