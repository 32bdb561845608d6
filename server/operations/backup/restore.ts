import { sql } from 'drizzle-orm';
import type { Connection, Db } from '#db/connection.ts';
import { appliedMigrations, applyMigrations, type Migration } from '#db/migrations.ts';
import type { Config } from '#server/platform/config.ts';
import { knownMigrations } from '#server/platform/database.ts';
import { OperatorError } from '#server/platform/errors.ts';
import { createEvents } from '#server/platform/events.ts';
import { countOtherInstances } from '#server/platform/instances.ts';
import { dropJobs } from '#server/platform/job-table.ts';
import { fits } from '#server/platform/key-record.ts';
import { readStoredSecret, storeSecret } from '#server/platform/keys.ts';
import { createLog } from '#server/platform/log.ts';
import { createQueue, type Queue } from '#server/platform/queue.ts';
import { createFileStore } from '#server/providers/files/index.ts';
import type { Progress } from '../progress.ts';
import type { Manifest } from './manifest.ts';
import { newerVersionError, readBackup, type Contents } from './read.ts';
import { dropEverything, listTables, loadUnchecked, setSequences, writeRows, type Table } from './tables.ts';

export interface Restoring {
  config: Config;
  connection: Connection;
  path: string;
  contents: Contents;
  replace: boolean;
  progress: Progress;
}

function migrationsOf({ migrations }: Manifest): Migration[] {
  const known = knownMigrations().slice(0, migrations.length);
  if (!migrations.every((time, index) => known[index]?.folderMillis === time)) throw newerVersionError();
  return known;
}

function assertKeyFits({ secretKey, dataDir }: Config, manifest: Manifest): void {
  const secret = secretKey ?? manifest.secretKey ?? readStoredSecret(dataDir);
  if (!manifest.keyFingerprint || fits(secret, manifest.keyFingerprint)) return;
  const source = manifest.secretKey
    ? "the text in that site's DATA_DIR/secret.key"
    : 'the one that site ran with';
  throw new OperatorError(`This backup needs its site's secret key. Set SECRET_KEY to ${source}.`);
}

async function assertMayWrite(db: Db, replace: boolean): Promise<void> {
  if ((await countOtherInstances(db)) > 0)
    throw new OperatorError('Another Inyeon process is using that database. Stop every one first.');
  if ((await listTables(db)).length === 0) return;
  if ((await appliedMigrations(db)).length === 0)
    throw new OperatorError("That database holds tables that are not Inyeon's. Restore into an empty one.");
  if (!replace) throw new OperatorError('That database already holds a site. To erase it, add --replace.');
}

/** The table, with its columns in the backup's order. */
function asSaved(tables: Table[], { tables: saved }: Manifest, name: string): Table {
  const own = tables.find((table) => table.name === name)?.columns ?? [];
  const names = saved.find((table) => table.name === name)?.columns ?? [];
  const columns = names.flatMap((wanted) => own.filter((column) => column.name === wanted));
  if (own.length === 0 || columns.length < names.length)
    throw new OperatorError(
      `The backup's table ${name} is not as Inyeon made it. The database was not changed.`,
    );
  return { name, columns };
}

async function load(
  { config, connection: { db }, path, contents, progress }: Restoring,
  queue: Queue,
): Promise<void> {
  const [tables, store] = [await listTables(db), await createFileStore(config.files)];
  const stage = progress('Restoring rows and files', contents.rows + contents.files);
  await loadUnchecked(db, tables, async () => {
    for await (const part of readBackup(path)) {
      if (part.kind === 'rows') {
        stage.advance(await writeRows(db, asSaved(tables, contents.manifest, part.table), part.json));
      } else if (part.kind === 'file') {
        await store.put(part.key, part.content);
        stage.advance();
      } else if (part.kind === 'jobs') {
        for (const { data, ...job } of part.jobs) await queue.enqueue(job, data);
      }
    }
  });
  await setSequences(db, contents.manifest.sequences);
  stage.finish();
}

/** Builds the schema that the backup was made from, loads it and migrates it, all in one transaction. */
export async function restoreBackup(restoring: Restoring): Promise<void> {
  const { config, connection, contents, replace } = restoring;
  const { db } = connection;
  const migrations = migrationsOf(contents.manifest);
  assertKeyFits(config, contents.manifest);
  await assertMayWrite(db, replace);

  const queue = await createQueue(connection, await createEvents(connection, 'restore'), createLog('silent'));
  await queue.stop();
  await db.transaction(async () => {
    if ((await appliedMigrations(db)).length > 0) await dropEverything(db);
    await dropJobs(db);
    await applyMigrations(db, migrations);
    await load(restoring, queue);
    await applyMigrations(db, knownMigrations());
    if (!config.secretKey && contents.manifest.secretKey)
      storeSecret(config.dataDir, contents.manifest.secretKey);
  });
  await db.execute(sql`analyze`);
}
