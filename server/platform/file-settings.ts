import { join } from 'node:path';
import { second } from '#domain/time.ts';
import type { FileSettings } from '#server/providers/files/types.ts';
import { together, type Environment } from './environment.ts';
import { OperatorError } from './errors.ts';

/** Such a host refuses a request that is signed for another region. */
const regionalHost =
  /(?:^|\.)s3(?:-fips)?(?:\.dualstack)?[.-]([a-z]{2}(?:-[a-z]+)+-\d+)\.(?:amazonaws\.com(?:\.cn)?|backblazeb2\.com|wasabisys\.com)$/;

export function fileSettings(env: Environment, dataDir: string): FileSettings {
  const s3 = together(env, 'S3_URL', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY');
  if (!s3) return { folder: join(dataDir, 'files'), sync: env.SYNC_TO_DISK };
  if (!env.SECRET_KEY) {
    throw new OperatorError(
      'SECRET_KEY must be set when S3_URL is, so that every machine has the same one. ' +
        'For a site that has already run, use the text in DATA_DIR/secret.key.',
    );
  }
  return {
    url: s3.S3_URL,
    region: env.S3_REGION ?? regionalHost.exec(new URL(s3.S3_URL).hostname)?.[1] ?? 'us-east-1',
    accessKeyId: s3.S3_ACCESS_KEY_ID,
    secretAccessKey: s3.S3_SECRET_ACCESS_KEY,
    deadlineMs: env.S3_TIMEOUT_SECONDS * second,
  };
}
