import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

export type Db = PgDatabase<PgQueryResultHKT>;

/** What differs between the embedded database and a PostgreSQL server. */
export interface Connection {
  kind: 'embedded' | 'postgres';
  db: Db;
  /** One statement of a library that writes its own SQL. Like `db`, it joins the open transaction. */
  query(text: string, values: unknown[]): Promise<unknown[]>;
  /** Runs several statements, which may manage their own transaction. Returns the last rows. */
  script(text: string): Promise<unknown[]>;
  /** `onListening` also runs after a reconnection, when notifications may have been missed. */
  listen(channel: string, onMessage: (payload: string) => void, onListening: () => void): Promise<void>;
  close(): Promise<void>;
}

export interface ServerSettings {
  url: string;
  /** Every query goes there, and `url` is only listened to. */
  poolerUrl?: string;
  poolSize: number;
}

export type DatabaseSettings = ServerSettings | { folder: string; sync: boolean };

/** `instance` names this process to PostgreSQL, which is how others can tell that it is alive. */
export async function connect(settings: DatabaseSettings, instance: string): Promise<Connection> {
  return 'url' in settings
    ? (await import('./postgres.ts')).connectToPostgres(settings, instance)
    : (await import('./embedded.ts')).openEmbedded(settings.folder, settings.sync);
}

// The driver's own codes, the system's, and PostgreSQL's for a lost connection, a shutdown and too many clients.
const awayCodes =
  /^(CONNECTION_(CLOSED|DESTROYED|ENDED)|CONNECT_TIMEOUT|E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT)|08...|57P0[123]|53300)$/;

/** Whether this error, or its cause, says that the database cannot be reached just now. */
export function isDatabaseAway(error: unknown): boolean {
  return (
    error instanceof Error &&
    (('code' in error && awayCodes.test(String(error.code))) || isDatabaseAway(error.cause))
  );
}
