import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Batches kept on disk between being read and being sent. */
export interface Spool<Batch> extends AsyncIterable<Batch> {
  add(batch: Batch): Promise<void>;
  close(): Promise<void>;
}

/** Its file loses its name at once, so that even a killed process leaves nothing behind. */
export async function openSpool<Batch>(): Promise<Spool<Batch>> {
  const folder = await mkdtemp(join(tmpdir(), 'inyeon-'));
  const file = await open(join(folder, 'spool'), 'a+').finally(() => rm(folder, { recursive: true }));
  const sizes: number[] = [];
  return {
    async add(batch) {
      const bytes = Buffer.from(JSON.stringify(batch));
      await file.appendFile(bytes);
      sizes.push(bytes.length);
    },
    async *[Symbol.asyncIterator]() {
      let position = 0;
      for (const size of sizes) {
        const { buffer } = await file.read(Buffer.alloc(size), 0, size, position);
        position += size;
        yield JSON.parse(buffer.toString()) as Batch;
      }
    },
    close: () => file.close(),
  };
}
