import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { syncPath } from '#db/sync.ts';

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

const fileIn = (dataDir: string): string => join(dataDir, 'secret.key');

export function readStoredSecret(dataDir: string): string | undefined {
  return existsSync(fileIn(dataDir)) ? readFileSync(fileIn(dataDir), 'utf8').trim() : undefined;
}

/** A different key that was there is kept beside it. */
export function storeSecret(dataDir: string, secret: string): void {
  const earlier = readStoredSecret(dataDir);
  if (earlier === secret) return;
  if (earlier) copyFileSync(fileIn(dataDir), `${fileIn(dataDir)}.before-${Date.now()}`);
  const scratch = `${fileIn(dataDir)}.new`;
  mkdirSync(dataDir, { recursive: true });
  writeFileSync(scratch, secret, { mode: 0o600, flush: true });
  renameSync(scratch, fileIn(dataDir));
  syncPath(dataDir);
}

export function createKeys(secret: string): Keys {
  const derived = new Map<string, Buffer>();
  function keyFor(purpose: string): Buffer {
    const key = derived.get(purpose) ?? Buffer.from(hkdfSync('sha256', secret, 'inyeon', purpose, 32));
    derived.set(purpose, key);
    return key;
  }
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
