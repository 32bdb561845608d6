import type { Services } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';

/** Writes a small file and removes it again. */
export async function assertStoreHealthy({ files, log }: Services): Promise<void> {
  const key = `health/${crypto.randomUUID()}`;
  try {
    await files.put(key, Buffer.from(key));
    await files.remove(key);
  } catch (error) {
    log.error({ error }, 'the file store cannot be written');
    throw new AppError('portraits.noStorage', { status: 503 });
  }
}
