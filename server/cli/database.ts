import { loadConfig } from '#server/platform/config.ts';
import { assertDatabaseExists, openDatabase } from '#server/platform/database.ts';
import { adoptKey } from '#server/platform/key-record.ts';

export async function migrate(): Promise<void> {
  await (await openDatabase(loadConfig())).close();
  console.log('The database is up to date.');
}

export async function acceptKey(): Promise<void> {
  const config = loadConfig();
  assertDatabaseExists(config);
  const connection = await openDatabase(config);
  await adoptKey(config, connection.db).finally(() => connection.close());
  console.log(
    "This key is now the site's. If it is a new one, authors must enter their payout details again.",
  );
}
