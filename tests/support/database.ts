import { createHash, randomUUID } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import postgres from 'postgres';
import { parseConfig } from '#server/platform/config.ts';
import { openDatabase } from '#server/platform/database.ts';
import { createEvents } from '#server/platform/events.ts';
import { createLog } from '#server/platform/log.ts';
import { packagePath } from '#server/platform/paths.ts';
import { createQueue } from '#server/platform/queue.ts';

/** With this set, every test gets its own database on that PostgreSQL server. Otherwise it gets an embedded one. */
const serverUrl = process.env.TEST_DATABASE_URL || undefined;
export const onPostgres = serverUrl !== undefined;

/** Creating an embedded database takes seconds, and copying a migrated one does not. */
async function embeddedTemplate() {
  const hash = createHash('sha256').update(readFileSync(packagePath('package-lock.json')));
  for (const file of readdirSync(packagePath('drizzle')).filter((name) => name.endsWith('.sql'))) {
    hash.update(readFileSync(packagePath('drizzle', file)));
  }
  const template = packagePath('.cache/test-databases', hash.digest('hex').slice(0, 16));
  if (!existsSync(template)) {
    const scratch = `${template}-${randomUUID()}`;
    mkdirSync(scratch, { recursive: true });
    const connection = await openDatabase(parseConfig({ DATA_DIR: scratch, SYNC_TO_DISK: 'false' }));
    // Nothing uses them, and they are more than a third of the files to copy.
    for (const name of ['template0', 'template1']) {
      await connection.query(`alter database ${name} is_template false`, []);
      await connection.query(`drop database ${name}`, []);
    }
    await (
      await createQueue(connection, await createEvents(connection, 'template'), createLog('error'))
    ).stop();
    await connection.close();
    if (!existsSync(template)) renameSync(join(scratch, 'database'), template);
    rmSync(scratch, { recursive: true });
  }
  return template;
}

export async function administer(statement: string, url = serverUrl!) {
  const sql = postgres(url, { max: 1, onnotice: false });
  return sql.unsafe(statement).finally(() => sql.end());
}

interface Kind {
  embedded?: boolean;
  /** A data folder with an embedded database, which no site has open. */
  copyOf?: string;
}

/** A data folder and a database of its own, as the settings that name them. */
export async function createStorage({ embedded = !onPostgres, copyOf }: Kind = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'inyeon-test-'));
  const name = `inyeon_test_${randomUUID().replaceAll('-', '')}`;
  const env = { DATA_DIR: folder, DATABASE_URL: '', SYNC_TO_DISK: 'false' };
  if (copyOf) {
    cpSync(copyOf, folder, { recursive: true });
  } else if (!embedded) {
    await administer(`create database ${name}`);
    env.DATABASE_URL = new URL(`/${name}`, serverUrl).href;
  } else {
    cpSync(await embeddedTemplate(), join(folder, 'database'), { recursive: true });
  }
  return {
    env,
    async remove() {
      if (env.DATABASE_URL.endsWith(name)) await administer(`drop database ${name} with (force)`);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type Storage = Awaited<ReturnType<typeof createStorage>>;
