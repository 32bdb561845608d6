import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Mail } from './types.ts';

/** Stands in for mail and SMS when no provider is set. Its files can be read by the server's own user alone. */
export interface Outbox {
  put(message: Mail): Promise<void>;
  /** Oldest first. */
  read(): Promise<(Mail & { sentAt: string })[]>;
  forget(to: string): Promise<void>;
}

const keptMessages = 200;

export function createOutbox(folder: string, now: () => Date): Outbox {
  const files = async (): Promise<string[]> =>
    (await readdir(folder).catch(() => [])).sort().map((name) => join(folder, name));
  const open = async (file: string): Promise<Mail & { sentAt: string }> =>
    JSON.parse(await readFile(file, 'utf8')) as Mail & { sentAt: string };
  return {
    async put(message) {
      const sentAt = now();
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const content = JSON.stringify({ ...message, sentAt }, null, 2);
      await writeFile(join(folder, `${sentAt.getTime()}-${randomUUID()}.json`), content, { mode: 0o600 });
      for (const old of (await files()).slice(0, -keptMessages)) await rm(old, { force: true });
    },
    read: async () => Promise.all((await files()).map(open)),
    async forget(to) {
      for (const file of await files()) if ((await open(file)).to === to) await rm(file, { force: true });
    },
  };
}
