import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { FileStore } from './types.ts';

export function createLocalFileStore(folder: string): FileStore {
  return {
    async put(key, content) {
      const path = join(folder, key);
      // Written aside and renamed, so that a crash never leaves half a file under its real name.
      const scratch = `${path}.${randomUUID()}.tmp`;
      await mkdir(dirname(path), { recursive: true });
      await writeFile(scratch, content, { flush: true });
      await rename(scratch, path);
    },
    remove: (key) => rm(join(folder, key), { force: true }),
    async get(key) {
      try {
        return await readFile(join(folder, key));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
        throw error;
      }
    },
  };
}
