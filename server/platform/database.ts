import { randomUUID } from 'node:crypto';
import { connect } from '#db/client.ts';
import type { Connection } from '#db/connection.ts';
import { FolderInUseError } from '#db/folder-lock.ts';
import type { Config } from './config.ts';
import { OperatorError } from './errors.ts';
import { packagePath } from './paths.ts';

export function newInstanceName(): string {
  return `inyeon-${randomUUID()}`;
}

function explain(config: Config, error: unknown): OperatorError {
  if (error instanceof FolderInUseError) return new OperatorError(error.message);
  const cause = error instanceof Error ? (error.cause ?? error) : error;
  const reason =
    cause instanceof Error ? cause.message || String((cause as NodeJS.ErrnoException).code) : String(cause);
  const setting = 'url' in config.database ? 'DATABASE_URL' : 'DATA_DIR';
  return new OperatorError(`Could not open the database at ${setting}: ${reason}`);
}

/** Connects and applies any migrations that are due. */
export async function openDatabase(config: Config, instance = newInstanceName()): Promise<Connection> {
  let connection: Connection | undefined;
  try {
    connection = await connect(config.database, instance);
    await connection.migrate(packagePath('drizzle'));
    return connection;
  } catch (error) {
    await connection?.close();
    throw explain(config, error);
  }
}
