import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AwsClient } from 'aws4fetch';
import { freePort } from '#tests/support/postgres.ts';
import { startDaemon } from './daemon.ts';

const keys = { accessKey: 'inyeon', secretKey: 'a-key-for-the-tests' };

/** SeaweedFS on loopback, with one bucket that takes signed requests alone. */
export async function startSeaweed(folder: string) {
  const config = join(folder, 's3.json');
  writeFileSync(
    config,
    JSON.stringify({ identities: [{ name: 'site', credentials: [keys], actions: ['Admin'] }] }),
  );
  const args = ['server', `-dir=${folder}`, '-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false'];
  args.push(
    '-master.volumeSizeLimitMB=64',
    '-volume.max=30',
    '-s3',
    `-s3.config=${config}`,
    '-s3.port.iceberg=0',
  );
  for (const part of ['master', 'volume', 'filer', 's3']) args.push(`-${part}.port.grpc=${await freePort()}`);
  for (const part of ['master', 'volume', 'filer']) args.push(`-${part}.port=${await freePort()}`);
  const port = await freePort();

  const origin = `http://127.0.0.1:${port}`;
  const client = new AwsClient({
    accessKeyId: keys.accessKey,
    secretAccessKey: keys.secretKey,
    service: 's3',
    retries: 0,
  });
  const makeBucket = (name: string) => client.fetch(`${origin}/${name}`, { method: 'PUT' });
  async function takesFiles() {
    await makeBucket('inyeon');
    return (await client.fetch(`${origin}/inyeon/first`, { method: 'PUT', body: 'x'.repeat(5000) })).ok;
  }
  const stop = await startDaemon('weed', [...args, `-s3.port=${port}`], takesFiles, 'SIGKILL');
  return {
    origin,
    makeBucket,
    stop,
    env: {
      S3_URL: `${origin}/inyeon`,
      S3_ACCESS_KEY_ID: keys.accessKey,
      S3_SECRET_ACCESS_KEY: keys.secretKey,
    },
  };
}
