import type { Connection } from './connection.ts';

export type DatabaseSettings = { url: string; poolSize: number } | { folder: string; sync: boolean };

/** `instance` names this process to PostgreSQL, which is how others can tell that it is alive. */
export async function connect(settings: DatabaseSettings, instance: string): Promise<Connection> {
  return 'url' in settings
    ? (await import('./postgres.ts')).connectToPostgres(settings.url, settings.poolSize, instance)
    : (await import('./embedded.ts')).openEmbedded(settings.folder, settings.sync);
}
