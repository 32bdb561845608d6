import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, readFile, rename, rm, statfs, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { megabyte } from '#domain/bodies.ts';
import type { FileStore } from './types.ts';

const scratchEnding = '.tmp';

function ignoreMissing(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  return undefined;
}

async function syncFolder(path: string): Promise<void> {
  // Windows cannot sync a folder, and keeps names in its journal.
  if (process.platform === 'win32') return;
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}

export function createLocalFileStore(folder: string, sync: boolean, reserveBytes = 64 * megabyte): FileStore {
  /** The embedded database shares the disk, and must still be able to write when files no longer can. */
  async function hasRoom(bytes = 1): Promise<boolean> {
    const disk = await statfs(folder).catch(ignoreMissing);
    return !disk || disk.bavail * disk.bsize - bytes >= reserveBytes;
  }

  async function* keysUnder(prefix: string): AsyncGenerator<string> {
    for (const entry of (await readdir(join(folder, prefix), { withFileTypes: true }).catch(ignoreMissing)) ??
      []) {
      if (entry.isDirectory()) yield* keysUnder(`${prefix}${entry.name}/`);
      else if (!entry.name.endsWith(scratchEnding)) yield prefix + entry.name;
    }
  }

  return {
    name: 'local',
    hasRoom,
    async put(key, content) {
      const path = join(folder, key);
      // Written aside and renamed, so that a crash never leaves half a file under its real name.
      const scratch = `${path}.${randomUUID()}${scratchEnding}`;
      if (content.length > 0 && !(await hasRoom(content.length)))
        throw Object.assign(new Error('The disk is full'), { code: 'ENOSPC' });
      await mkdir(dirname(path), { recursive: true });
      try {
        await writeFile(scratch, content, { flush: sync });
        await rename(scratch, path);
      } catch (error) {
        await rm(scratch, { force: true });
        throw error;
      }
      if (!sync) return;
      // A name lasts only once its folder is synced, and any folder up to the store's own may be new.
      for (let named = path; named !== dirname(folder); named = dirname(named))
        await syncFolder(dirname(named));
    },
    remove: (key) => rm(join(folder, key), { force: true }),
    get: (key) => readFile(join(folder, key)).catch(ignoreMissing),
    list: () => keysUnder(''),
  };
}
