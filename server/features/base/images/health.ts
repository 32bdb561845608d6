import type { Services } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { probeFileStore } from '#server/providers/files/index.ts';

export async function assertStoreHealthy({ files, log }: Services): Promise<void> {
  try {
    await probeFileStore(files);
  } catch (error) {
    log.error({ error }, 'the file store cannot be written');
    throw new AppError('portraits.noStorage', { status: 503 });
  }
}
