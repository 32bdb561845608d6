import { join } from 'node:path';
import { connect, type Db } from '#db/connection.ts';
import { applyMigrations } from '#db/migrations.ts';
import type { Manifest } from '#server/operations/backup/manifest.ts';
import { readBackup } from '#server/operations/backup/read.ts';
import { listTables, loadUnchecked, setSequences, writeRows } from '#server/operations/backup/tables.ts';
import { knownMigrations } from '#server/platform/database.ts';
import { storeSecret } from '#server/platform/keys.ts';
import { createFileStore } from '#server/providers/files/index.ts';

/**
 * Rebuilds the data folder that a backup was made from, with its release's migrations and none since. A real one
 * is too large to keep. `alter` may add rows in that release's shape.
 */
export async function writeOldFolder(backup: string, folder: string, alter?: (db: Db) => Promise<unknown>) {
  const connection = await connect({ folder: join(folder, 'database'), sync: false }, 'test');
  const files = await createFileStore({ folder: join(folder, 'files'), sync: false });
  const { db } = connection;
  const parts = readBackup(backup);
  const { manifest } = (await parts.next()).value as { manifest: Manifest };
  await applyMigrations(db, knownMigrations().slice(0, manifest.migrations.length));
  const tables = await listTables(db);
  await db.transaction(() =>
    loadUnchecked(db, tables, async () => {
      for await (const part of parts) {
        if (part.kind === 'file') await files.put(part.key, part.content);
        if (part.kind === 'rows')
          await writeRows(
            db,
            tables.find(({ name }) => name === part.table)!,
            part.json,
          );
      }
    }),
  );
  await setSequences(db, manifest.sequences);
  storeSecret(folder, manifest.secretKey!);
  await alter?.(db);
  await connection.close();
}
