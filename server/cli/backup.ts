import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { lastBackup } from '#server/features/site/index.ts';
import { createBackup } from '#server/operations/backup/create.ts';
import { createClock } from '#server/platform/clock.ts';
import { loadConfig } from '#server/platform/config.ts';
import { assertDatabaseExists, openDatabaseAsItIs } from '#server/platform/database.ts';
import { OperatorError, reasonOf } from '#server/platform/errors.ts';
import { writeSetting } from '#server/platform/site-settings.ts';
import { printProgress } from './progress.ts';

export async function backup(target = '.'): Promise<void> {
  const config = loadConfig();
  const startedAt = createClock(config.timeZone).now().toISOString();
  const time = startedAt.replace(/[-:]|\.\d+/g, '');
  const isFolder = statSync(target, { throwIfNoEntry: false })?.isDirectory();
  const path = isFolder ? join(target, `inyeon-${time}.tar.gz`) : target;
  if (existsSync(path)) throw new OperatorError(`${path} already exists. Choose another name.`);
  assertDatabaseExists(config);

  const connection = await openDatabaseAsItIs(config);
  try {
    const { rows, files, manifest } = await createBackup(config, connection.db, path, printProgress());
    // The backup is good even if this fails, as it does for a user who may only read.
    await writeSetting(connection, lastBackup, startedAt).catch((error: unknown) =>
      console.error(`The admin console will not know of this backup: ${reasonOf(error)}`),
    );
    console.log(`Wrote and checked ${path}: ${rows} rows and ${files} files.`);
    console.log(
      manifest.secretKey
        ? "It holds members' data and the site's secret key. Keep it private."
        : "It holds members' data. Keep it private, and keep SECRET_KEY too: a restore needs it.",
    );
  } catch (error) {
    throw new OperatorError(`No backup was made: ${reasonOf(error)}`);
  } finally {
    await connection.close();
  }
}
