import { loadConfig } from '#server/platform/config.ts';
import { openDatabase } from '#server/platform/database.ts';

export async function migrate(): Promise<void> {
  await (await openDatabase(loadConfig())).close();
  console.log('The database is up to date.');
}
