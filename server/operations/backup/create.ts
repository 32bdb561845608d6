import type { Db } from '#db/connection.ts';
import { appliedMigrations } from '#db/migrations.ts';
import { holdFiles } from '#server/platform/backup-lock.ts';
import { createClock } from '#server/platform/clock.ts';
import type { Config } from '#server/platform/config.ts';
import { OperatorError } from '#server/platform/errors.ts';
import { unfinishedJobs } from '#server/platform/job-table.ts';
import { fits, recordedFingerprint, secretInHand } from '#server/platform/key-record.ts';
import { readStoredSecret } from '#server/platform/keys.ts';
import { createFileStore } from '#server/providers/files/index.ts';
import type { FileStore } from '#server/providers/files/types.ts';
import type { Progress } from '../progress.ts';
import { writeArchive, type AddEntry } from './archive.ts';
import { entryNames, formatVersion, type Manifest } from './manifest.ts';
import { checkBackup, type Contents } from './read.ts';
import { countRows, listSequences, listTables, readRows, type Table } from './tables.ts';

async function describe(config: Config, db: Db, tables: Table[]): Promise<Manifest> {
  const migrations = await appliedMigrations(db);
  if (migrations.length === 0) throw new OperatorError('That database holds no site. Check DATABASE_URL.');
  const keyFingerprint = (await recordedFingerprint(db)) ?? null;
  // Such as a run from another folder, which would not find the stored files either.
  if (keyFingerprint && !fits(secretInHand(config), keyFingerprint))
    throw new OperatorError(
      "These are not that site's settings: its secret key is missing. Check DATA_DIR and SECRET_KEY.",
    );
  const counted: Manifest['tables'] = [];
  for (const table of tables) {
    const columns = table.columns.map(({ name }) => name);
    counted.push({ name: table.name, columns, rows: await countRows(db, table) });
  }
  return {
    application: 'inyeon',
    formatVersion,
    createdAt: createClock(config.timeZone).now().toISOString(),
    migrations,
    tables: counted,
    sequences: await listSequences(db),
    keyFingerprint,
    secretKey: config.secretKey ? null : (readStoredSecret(config.dataDir) ?? null),
  };
}

async function addDatabase(config: Config, db: Db, add: AddEntry, progress: Progress): Promise<void> {
  const tables = await listTables(db);
  const manifest = await describe(config, db, tables);
  await add(entryNames.manifest, JSON.stringify(manifest));
  await add(entryNames.jobs, JSON.stringify(await unfinishedJobs(db)));
  const stage = progress(
    'Saving rows',
    manifest.tables.reduce((sum, { rows }) => sum + rows, 0),
  );
  for (const table of tables) {
    let part = 0;
    for await (const rows of readRows(db, table)) {
      await add(`tables/${table.name}/${part++}.json`, `[${rows.join(',\n')}]`);
      stage.advance(rows.length);
    }
  }
  stage.finish();
}

async function addFiles(store: FileStore, add: AddEntry, progress: Progress, hasRun: boolean): Promise<void> {
  const stage = progress('Saving files');
  let files = 0;
  for await (const key of store.list()) {
    // Such as a health probe's, which is removed at once.
    const content = await store.get(key);
    if (!content) continue;
    await add(`files/${key}`, content);
    files++;
    stage.advance();
  }
  stage.finish();
  // Every site has at least the guide's portrait.
  if (files === 0 && hasRun) throw new OperatorError('The file store is empty. Check DATA_DIR, or S3_URL.');
  await add(entryNames.ending, JSON.stringify({ files }));
}

/** The rows come from one snapshot, and the files after them: a file is stored before a row names it, and none is removed meanwhile. */
export async function createBackup(
  config: Config,
  db: Db,
  path: string,
  progress: Progress,
): Promise<Contents> {
  const store = await createFileStore(config.files);
  return writeArchive(
    path,
    (add) =>
      db.transaction(
        async () => {
          await holdFiles(db);
          await addDatabase(config, db, add, progress);
          await addFiles(store, add, progress, (await recordedFingerprint(db)) !== undefined);
        },
        { isolationLevel: 'repeatable read', accessMode: 'read only' },
      ),
    (written) => checkBackup(written, progress),
  );
}
