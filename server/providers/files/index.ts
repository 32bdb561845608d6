import { randomUUID } from 'node:crypto';
import { createLocalFileStore } from './local.ts';
import type { FileSettings, FileStore } from './types.ts';

export async function createFileStore(settings: FileSettings): Promise<FileStore> {
  return 'folder' in settings
    ? createLocalFileStore(settings.folder, settings.sync)
    : (await import('./s3.ts')).createS3FileStore(settings);
}

/** Writes a small file, reads it back and removes it. */
export async function probeFileStore(files: FileStore): Promise<void> {
  const key = `health/${randomUUID()}`;
  await files.put(key, Buffer.from(key));
  const read = await files.get(key);
  await files.remove(key);
  if (read?.toString() !== key) throw new Error('The file store did not return what was written');
}
