import { existsSync } from 'node:fs';
import { checkBackup } from '#server/operations/backup/read.ts';
import { restoreBackup } from '#server/operations/backup/restore.ts';
import { loadConfig } from '#server/platform/config.ts';
import { openDatabaseAsItIs } from '#server/platform/database.ts';
import { OperatorError, reasonOf } from '#server/platform/errors.ts';
import { audit } from './audit.ts';
import { printProgress } from './progress.ts';

export async function restore(path: string, { replace = false }: { replace?: boolean }): Promise<void> {
  const config = loadConfig();
  if (!existsSync(path)) throw new OperatorError(`There is no file at ${path}.`);
  const progress = printProgress();
  const contents = await checkBackup(path, progress);

  const connection = await openDatabaseAsItIs(config);
  try {
    await restoreBackup({ config, connection, path, contents, replace, progress });
  } catch (error) {
    throw error instanceof OperatorError
      ? error
      : new OperatorError(`The restore failed: ${reasonOf(error)}`);
  } finally {
    await connection.close();
  }
  const { rows, files, manifest } = contents;
  console.log(`Restored ${rows} rows and ${files} files, as they were at ${manifest.createdAt}.`);
  await audit();
}
