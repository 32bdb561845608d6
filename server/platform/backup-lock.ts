import { sql } from 'drizzle-orm';
import type { Db } from '#db/connection.ts';
import { only, queryRows } from '#db/sql.ts';
import type { Services } from './context.ts';
import type { Job } from './queue.ts';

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

function tryRemoving({ db, files }: Services, keys: string[]): Promise<boolean> {
  return unlessBackingUp(db, async () => {
    for (const key of keys) await files.remove(key);
  });
}

export const removeFilesJob: Job<{ keys: string[] }> = {
  name: 'remove-files',
  retries: 14,
  async run(services, { keys }) {
    if (!(await tryRemoving(services, keys))) throw new Error('A backup is still being made');
  },
};

/** Now, or once the backup that is being made has ended. */
export async function removeStored(services: Services, keys: string[]): Promise<void> {
  if (!(await tryRemoving(services, keys))) await services.queue.enqueue(removeFilesJob, { keys });
}
