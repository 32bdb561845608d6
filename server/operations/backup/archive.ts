import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { extract, pack } from 'tar-stream';
import { syncPath } from '#db/sync.ts';

export interface Entry {
  name: string;
  content: Buffer;
}

export type AddEntry = (name: string, content: Buffer | string) => Promise<void>;

/** A gzipped tar that only its owner can read. It gets its name once `check` has accepted it. */
export async function writeArchive<Result>(
  path: string,
  fill: (add: AddEntry) => Promise<void>,
  check: (written: string) => Promise<Result>,
): Promise<Result> {
  const scratch = `${path}.partial`;
  const tar = pack();
  const written = pipeline(tar, createGzip(), createWriteStream(scratch, { mode: 0o600, flush: true }));
  const add: AddEntry = (name, content) =>
    new Promise((resolve, reject) => {
      tar
        .entry({ name, mode: 0o600 }, content, (error) => (error ? reject(error) : resolve()))
        .on('error', reject);
    });
  try {
    await Promise.all([written, fill(add).then(() => tar.finalize())]);
    const result = await check(scratch);
    await rename(scratch, path);
    syncPath(dirname(path));
    return result;
  } catch (error) {
    tar.destroy();
    await written.catch(() => undefined);
    await rm(scratch, { force: true }).catch(() => undefined);
    throw error;
  }
}

/** Ends only after gzip's checksum has been verified. */
export async function* readArchive(path: string): AsyncGenerator<Entry> {
  const tar = extract();
  const failure = pipeline(createReadStream(path), createGunzip(), tar).catch((error: Error) => error);
  for await (const entry of tar) {
    const content = await buffer(entry);
    if (entry.header.type === 'file') yield { name: entry.header.name, content };
  }
  const error = await failure;
  if (error) throw error;
}
