import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { FileStore } from './types.ts';

const scratchEnding = '.tmp';

function ignoreMissing(error: unknown): undefined {
  if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  return undefined;
}

export function createLocalFileStore(folder: string): FileStore {
  async function* keysUnder(prefix: string): AsyncGenerator<string> {
    for (const entry of (await readdir(join(folder, prefix), { withFileTypes: true }).catch(ignoreMissing)) ??
      []) {
      if (entry.isDirectory()) yield* keysUnder(`${prefix}${entry.name}/`);
      else if (!entry.name.endsWith(scratchEnding)) yield prefix + entry.name;
    }
  }

  return {
    name: 'local',
    async put(key, content) {
      const path = join(folder, key);
      // Written aside and renamed, so that a crash never leaves half a file under its real name.
      const scratch = `${path}.${randomUUID()}${scratchEnding}`;
      await mkdir(dirname(path), { recursive: true });
      await writeFile(scratch, content, { flush: true });
      await rename(scratch, path);
    },
    remove: (key) => rm(join(folder, key), { force: true }),
    get: (key) => readFile(join(folder, key)).catch(ignoreMissing),
    list: () => keysUnder(''),
  };
}
