import { mkdtemp, open, rm, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';

/** A temporary file, open twice so that one end can be handed to a worker thread. */
export interface Scratch {
  writer: FileHandle;
  reader: FileHandle;
  close(): Promise<unknown>;
}

/** Its file loses its name at once, so that even a killed process leaves nothing behind. */
export async function openScratch(): Promise<Scratch> {
  const folder = await mkdtemp(join(tmpdir(), 'inyeon-'));
  try {
    const writer = await open(join(folder, 'scratch'), 'a');
    const reader = await open(join(folder, 'scratch'));
    return { writer, reader, close: () => Promise.allSettled([writer.close(), reader.close()]) };
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Reads a file as it grows, until `writing` has ended. It fails if that does. */
export async function* follow(file: FileHandle, writing: Promise<unknown>): AsyncGenerator<Uint8Array> {
  const written = writing.then(() => true);
  written.catch(() => undefined);
  for (let isWhole = false; ;) {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(64 * 1024));
    if (bytesRead > 0) yield buffer.subarray(0, bytesRead);
    else if (isWhole) return;
    else isWhole = await Promise.race([written, delay(100, false)]);
  }
}
