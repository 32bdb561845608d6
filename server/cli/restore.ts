import { existsSync } from 'node:fs';
import { finishErasures } from '#server/features/site/index.ts';
import { checkBackup } from '#server/operations/backup/read.ts';
import { restoreBackup } from '#server/operations/backup/restore.ts';
import { loadConfig, type Config } from '#server/platform/config.ts';
import { openDatabaseAsItIs } from '#server/platform/database.ts';
import { OperatorError, reasonOf } from '#server/platform/errors.ts';
import { startServices } from '#server/services.ts';
import { audit } from './audit.ts';
import { printProgress } from './progress.ts';

async function eraseNow(config: Config): Promise<void> {
  const services = await startServices({ ...config, runsJobs: false, seedDemo: false });
  try {
    await finishErasures.run(services);
    await services.tasks.idle();
  } finally {
    await services.drain(0);
    await services.close();
  }
}

export async function restore(path: string, { replace = false }: { replace?: boolean }): Promise<void> {
  const config = loadConfig();
  if (!existsSync(path)) throw new OperatorError(`There is no file at ${path}.`);
  const progress = printProgress();
  const contents = await checkBackup(path, progress);

  const connection = await openDatabaseAsItIs(config);
  let deleted: number;
  try {
    deleted = await restoreBackup({ config, connection, path, contents, replace, progress });
  } catch (error) {
    throw error instanceof OperatorError
      ? error
      : new OperatorError(`The restore failed: ${reasonOf(error)}`);
  } finally {
    await connection.close();
  }
  const { rows, files, manifest } = contents;
  console.log(`Restored ${rows} rows and ${files} files, as they were at ${manifest.createdAt}.`);
  if (deleted > 0) {
    await eraseNow(config);
    console.log(`Accounts that were deleted after the backup, and are now deleted again: ${deleted}.`);
  }
  await audit();
}
