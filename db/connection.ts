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
