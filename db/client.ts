import type { Connection } from './connection.ts';
import { routeToOpenTransaction } from './transactions.ts';

export type DatabaseSettings = { url: string; poolSize: number } | { folder: string; sync: boolean };

/** `instance` names this process to PostgreSQL, which is how others can tell that it is alive. */
export async function connect(settings: DatabaseSettings, instance: string): Promise<Connection> {
  const connection =
    'url' in settings
      ? (await import('./postgres.ts')).connectToPostgres(settings.url, settings.poolSize, instance)
      : await (await import('./embedded.ts')).openEmbedded(settings.folder, settings.sync);
  return { ...connection, db: routeToOpenTransaction(connection.db) };
}
