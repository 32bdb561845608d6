import { existsSync } from 'node:fs';
import { connect, type Connection } from '#db/connection.ts';
import { FolderInUseError } from '#db/folder-lock.ts';
import { applyMigrations, readMigrations, type Migration } from '#db/migrations.ts';
import type { Config } from './config.ts';
import { OperatorError, reasonOf } from './errors.ts';
import { newInstanceName } from './instances.ts';
import { packagePath } from './paths.ts';

function explain(config: Config, error: unknown): OperatorError {
  if (error instanceof FolderInUseError) return new OperatorError(error.message, { cause: error });
  const { database } = config;
  const setting =
    'url' in database ? (database.poolerUrl ? 'DATABASE_POOLER_URL' : 'DATABASE_URL') : 'DATA_DIR';
  return new OperatorError(`Could not open the database at ${setting}: ${reasonOf(error)}`);
}

export function knownMigrations(): Migration[] {
  return readMigrations(packagePath('drizzle'));
}

/** A mistyped folder must not pass as an empty site. */
export function assertDatabaseExists({ database, dataDir }: Config): void {
  if ('folder' in database && !existsSync(database.folder))
    throw new OperatorError(`There is no database in ${dataDir}. Check DATA_DIR, or run \`inyeon migrate\`.`);
}

async function open(
  config: Config,
  instance: string,
  prepare: (connection: Connection) => Promise<unknown>,
): Promise<Connection> {
  let connection: Connection | undefined;
  try {
    connection = await connect(config.database, instance);
    await prepare(connection);
    return connection;
  } catch (error) {
    await connection?.close();
    throw explain(config, error);
  }
}

/** Connects and applies any migrations that are due. */
export function openDatabase(config: Config, instance = newInstanceName()): Promise<Connection> {
  return open(config, instance, ({ db }) => applyMigrations(db, knownMigrations()));
}

/** Connects and changes nothing. */
export function openDatabaseAsItIs(config: Config): Promise<Connection> {
  return open(config, newInstanceName(), (connection) => connection.script('select 1'));
}
