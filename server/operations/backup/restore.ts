import { sql } from 'drizzle-orm';
import type { Connection, Db } from '#db/connection.ts';
import { appliedMigrations, applyMigrations, type Migration } from '#db/migrations.ts';
import { listImage } from '#server/features/base/index.ts';
import {
  deleteAgain,
  formerMemberIn,
  listFormerMembers,
  noteFormerMember,
} from '#server/features/site/index.ts';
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
import type { FileStore } from '#server/providers/files/types.ts';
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

/** Returns the keys of its files. */
async function load(
  { connection: { db }, path, contents, progress }: Restoring,
  queue: Queue,
  store: FileStore,
): Promise<Set<string>> {
  const tables = await listTables(db);
  const keys = new Set<string>();
  const stage = progress('Restoring rows and files', contents.rows + contents.files);
  await loadUnchecked(db, tables, async () => {
    for await (const part of readBackup(path)) {
      if (part.kind === 'rows') {
        stage.advance(await writeRows(db, asSaved(tables, contents.manifest, part.table), part.json));
      } else if (part.kind === 'file') {
        await store.put(part.key, part.content);
        keys.add(part.key);
        stage.advance();
      } else if (part.kind === 'jobs') {
        for (const { data, ...job } of part.jobs) await queue.enqueue(job, data);
      }
    }
  });
  await setSequences(db, contents.manifest.sequences);
  stage.finish();
  return keys;
}

/** Who has left, by the site that is about to be replaced and by the notes in the store. */
async function formerMembers(db: Db, store: FileStore, holdsSite: boolean): Promise<string[]> {
  const noted = new Set<string>();
  for await (const key of store.list()) {
    const id = formerMemberIn(key);
    if (id) noted.add(id);
  }
  const unnoted = holdsSite ? (await listFormerMembers(db)).filter((id) => !noted.has(id)) : [];
  for (const id of unnoted) await noteFormerMember(store, id);
  return [...noted, ...unnoted];
}

/** Only from our own folders, in case the bucket holds anything else. */
async function removeOtherFiles(store: FileStore, kept: Set<string>): Promise<void> {
  for await (const key of store.list())
    if (/^(images|manuscripts|sketches)\//.test(key) && !kept.has(key)) await store.remove(key);
}

/**
 * Builds the schema that the backup was made from, loads it and migrates it, all in one transaction. Returns how
 * many of its members have left since, and are now due to be erased.
 */
export async function restoreBackup(restoring: Restoring): Promise<number> {
  const { config, connection, contents, replace } = restoring;
  const { db } = connection;
  const migrations = migrationsOf(contents.manifest);
  assertKeyFits(config, contents.manifest);
  await assertMayWrite(db, replace);

  const queue = await createQueue(connection, await createEvents(connection, 'restore'), createLog('silent'));
  await queue.stop();
  const store = await createFileStore(config.files);
  const holdsSite = (await appliedMigrations(db)).length > 0;
  const gone = await formerMembers(db, store, holdsSite);
  const { keys, deleted } = await db.transaction(async () => {
    if (holdsSite) await dropEverything(db);
    await dropJobs(db);
    await applyMigrations(db, migrations);
    const keys = await load(restoring, queue, store);
    await applyMigrations(db, knownMigrations());
    // A picture that was stored during the backup has no row in it.
    for (const key of keys) await listImage(db, key, new Date(contents.manifest.createdAt));
    const deleted = await deleteAgain(db, gone);
    if (!config.secretKey && contents.manifest.secretKey)
      storeSecret(config.dataDir, contents.manifest.secretKey);
    return { keys, deleted };
  });
  if (holdsSite) await removeOtherFiles(store, keys);
  await db.execute(sql`analyze`);
  return deleted;
}
