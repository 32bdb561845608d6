import * as fs from 'node:fs';
import * as promises from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { afterAll, expect, test, vi } from 'vitest';
import { connect } from '#db/connection.ts';
import { parseConfig } from '#server/platform/config.ts';
import { createFileStore } from '#server/providers/files/index.ts';

const synced = vi.hoisted(() => [] as number[]);
vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  const fsyncSync = (descriptor: number) => {
    real.fsyncSync(descriptor);
    synced.push(real.fstatSync(descriptor).ino);
  };
  return { ...real, fsyncSync };
});
vi.mock('node:fs/promises', { spy: true });

const folder = fs.mkdtempSync(join(tmpdir(), 'inyeon-test-'));
const defaults = parseConfig({ DATA_DIR: folder });
const inode = (...path: string[]) => fs.statSync(join(folder, ...path)).ino;
afterAll(() => fs.rmSync(folder, { recursive: true }));

test('by default the embedded database syncs its first files, the log at each commit, and a checkpoint', async ({
  onTestFinished,
}) => {
  const connection = await connect(defaults.database, 'test');
  onTestFinished(() => connection.close());
  expect(synced).toEqual(expect.arrayContaining([inode('database/PG_VERSION'), inode()]));

  const { db } = connection;
  await db.execute(sql`create table notes (id int)`);
  const logs = fs.readdirSync(join(folder, 'database/pg_wal')).map((name) => inode('database/pg_wal', name));
  for (let id = 0; id < 20; id++) {
    synced.length = 0;
    await db.transaction(() => db.execute(sql`insert into notes values (${id})`));
    expect(synced.filter((file) => logs.includes(file))).not.toEqual([]);
  }
  await db.execute(sql`checkpoint`);
  expect(synced).toEqual(
    expect.arrayContaining([inode('database/global/pg_control'), inode('database/pg_xact')]),
  );
});

test('by default a stored file is synced, and so is every folder that leads to it', async () => {
  const open = vi.mocked(promises.open);
  const sync = vi.spyOn(
    Object.getPrototypeOf(await promises.open(folder).then((h) => h.close().then(() => h))),
    'sync',
  );
  open.mockClear();
  await (await createFileStore(defaults.files)).put('images/ab/c.webp', Buffer.from('c'));
  expect(promises.writeFile).toHaveBeenCalledWith(expect.any(String), Buffer.from('c'), { flush: true });
  const folders = ['files/images/ab', 'files/images', 'files', ''].map((path) => join(folder, path));
  expect(open.mock.calls.flat()).toEqual(folders);
  expect(sync.mock.calls.length).toBeGreaterThanOrEqual(folders.length);
});
