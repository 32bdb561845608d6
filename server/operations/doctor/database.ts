import { existsSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import type { Connection, Db } from '#db/connection.ts';
import { FolderInUseError } from '#db/folder-lock.ts';
import { appliedMigrations } from '#db/migrations.ts';
import { only, queryRows } from '#db/sql.ts';
import { second } from '#domain/time.ts';
import { gapsInData } from '#server/features/site/index.ts';
import { createClock } from '#server/platform/clock.ts';
import type { Config } from '#server/platform/config.ts';
import { knownMigrations, openDatabaseAsItIs } from '#server/platform/database.ts';
import { within } from '#server/platform/deadline.ts';
import { fits, recordedFingerprint, secretInHand, wrongKeyAdvice } from '#server/platform/key-record.ts';
import { attempt, launchNote, type Finding } from './finding.ts';

const subject = 'Database';
const finding = (level: Finding['level'], text: string): Finding => ({ subject, level, text });

async function hearsItself(connection: Connection): Promise<void> {
  await new Promise((resolve, reject) => {
    const send = (): void => void connection.script('notify inyeon_doctor').catch(reject);
    connection.listen('inyeon_doctor', resolve, send).catch(reject);
  });
}

async function* examineServer(connection: Connection): AsyncGenerator<Finding> {
  const { version, encoding, fsync, mayCreate } = only(
    await queryRows<{ version: number; encoding: string; fsync: string; mayCreate: boolean }>(
      connection.db,
      sql`select current_setting('server_version_num')::int / 10000 as version, current_setting('server_encoding') as encoding,
        current_setting('fsync') as fsync,
        has_database_privilege(current_database(), 'create') and has_schema_privilege('public', 'create') as "mayCreate"`,
    ),
  );
  yield version >= 14
    ? finding('ok', `PostgreSQL ${version} answers.`)
    : finding('fault', `PostgreSQL ${version} is too old. Use 14 or later.`);
  if (encoding !== 'UTF8')
    yield finding('fault', `Its encoding is ${encoding}. Create it with ENCODING 'UTF8'.`);
  if (!mayCreate)
    yield finding('fault', 'This user cannot run migrations. Make it the owner of the database.');
  if (fsync !== 'on') yield finding('note', 'fsync is off, so a power cut can lose payments.');
  yield await attempt({
    subject,
    works: 'Live events get through.',
    advice:
      'LISTEN does not work. DATABASE_URL must lead to PostgreSQL itself. Put a pooler in DATABASE_POOLER_URL.',
    run: () => within(5 * second, hearsItself(connection)),
  });
}

async function* examineContents(config: Config, db: Db): AsyncGenerator<Finding> {
  const applied = (await appliedMigrations(db)).length;
  const due = knownMigrations().length - applied;
  if (due < 0) yield finding('fault', 'A newer version of Inyeon has migrated it. Upgrade this one.');
  else if (due > 0) yield finding('note', `Migrations due: ${due}. The next start applies them.`);
  const recorded = applied > 0 && (await recordedFingerprint(db));
  if (!recorded) return;
  yield fits(secretInHand(config), recorded)
    ? { subject: 'Secret key', level: 'ok', text: 'It is the one that the site was first run with.' }
    : { subject: 'Secret key', level: 'fault', text: wrongKeyAdvice };
  if (due === 0) yield* (await gapsInData({ db, clock: createClock(config.timeZone) })).gaps.map(launchNote);
}

export async function* examineDatabase(config: Config): AsyncGenerator<Finding> {
  if ('folder' in config.database) {
    if (!config.database.sync)
      yield finding('note', 'SYNC_TO_DISK is off, so a power cut can lose payments.');
    if (!existsSync(config.database.folder)) return;
  }
  const connection = await openDatabaseAsItIs(config).catch((error: Error) => error);
  if (connection instanceof Error) {
    yield connection.cause instanceof FolderInUseError
      ? finding('note', 'The running server has it open, so it was not examined.')
      : finding('fault', `${connection.message}. Check that setting, and that the server is running.`);
    return;
  }
  try {
    if (connection.kind === 'postgres') yield* examineServer(connection);
    else yield finding('ok', 'It opens.');
    yield* examineContents(config, connection.db);
  } finally {
    await connection.close();
  }
}
