import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from './config.ts';
import { newSecret } from './secrets.ts';

/** Uses of the site's secret key, which is kept apart from the database. Each `purpose` has a key of its own. */
export interface Keys {
  /** For a value too guessable for a plain hash, such as a phone number or a six-digit code. */
  hash(purpose: string, value: string): string;
  seal(purpose: string, value: object): string;
  /** Undefined for anything that this key did not seal for this purpose. */
  unseal(purpose: string, sealed: string | undefined): unknown;
}

const ivBytes = 12;
const tagBytes = 16;

function storedSecret(dataDir: string): string {
  const file = join(dataDir, 'secret.key');
  mkdirSync(dataDir, { recursive: true });
  if (!existsSync(file)) writeFileSync(file, newSecret(), { mode: 0o600, flush: true });
  return readFileSync(file, 'utf8').trim();
}

export function createKeys({ secretKey, dataDir }: Config): Keys {
  const secret = secretKey ?? storedSecret(dataDir);
  const keyFor = (purpose: string): Buffer => Buffer.from(hkdfSync('sha256', secret, 'inyeon', purpose, 32));
  return {
    hash: (purpose, value) => createHmac('sha256', keyFor(purpose)).update(value).digest('hex'),
    seal(purpose, value) {
      const iv = randomBytes(ivBytes);
      const cipher = createCipheriv('aes-256-gcm', keyFor(purpose), iv);
      return Buffer.concat([
        iv,
        cipher.update(JSON.stringify(value)),
        cipher.final(),
        cipher.getAuthTag(),
      ]).toString('base64url');
    },
    unseal(purpose, sealed = '') {
      const bytes = Buffer.from(sealed, 'base64url');
      try {
        const decipher = createDecipheriv('aes-256-gcm', keyFor(purpose), bytes.subarray(0, ivBytes), {
          authTagLength: tagBytes,
        });
        decipher.setAuthTag(bytes.subarray(-tagBytes));
        return JSON.parse(
          Buffer.concat([decipher.update(bytes.subarray(ivBytes, -tagBytes)), decipher.final()]).toString(),
        ) as unknown;
      } catch {
        return undefined;
      }
    },
  };
}
