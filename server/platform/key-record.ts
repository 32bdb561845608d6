import { eq } from 'drizzle-orm';
import type { Db } from '#db/connection.ts';
import { siteSettings } from '#db/schema/platform.ts';
import { lock } from '#db/sql.ts';
import type { Config } from './config.ts';
import { OperatorError } from './errors.ts';
import { createKeys, readStoredSecret, storeSecret, type Keys } from './keys.ts';
import { newSecret } from './secrets.ts';

// The database notes which secret key it was written with, so that another key does not go unnoticed.

const key = 'secret-key-fingerprint';

export const wrongKeyAdvice =
  'This process lacks the secret key that the site was first run with. Set SECRET_KEY to that one, which may be ' +
  "in the first machine's DATA_DIR/secret.key. If it is lost, `inyeon accept-key` goes on without it.";

function fingerprintOf(secret: string): string {
  return createKeys(secret).hash('fingerprint', '');
}

export async function recordedFingerprint(db: Db): Promise<string | undefined> {
  const [row] = await db.select().from(siteSettings).where(eq(siteSettings.key, key));
  return row && String(row.value.value);
}

export function secretInHand({ secretKey, dataDir }: Config): string | undefined {
  return secretKey ?? readStoredSecret(dataDir);
}

export function fits(secret: string | undefined, fingerprint: string): boolean {
  return secret !== undefined && fingerprintOf(secret) === fingerprint;
}

/** Makes the key in hand the site's own, or a new one if there is none. */
export async function adoptKey(config: Config, db: Db): Promise<string> {
  const known = secretInHand(config);
  const secret = known ?? newSecret();
  if (!known) storeSecret(config.dataDir, secret);
  const value = { value: fingerprintOf(secret) };
  await db
    .insert(siteSettings)
    .values({ key, value })
    .onConflictDoUpdate({ target: siteSettings.key, set: { value } });
  return secret;
}

/** What one process sealed with another key, the others could never read. So that process does not start. */
export function openKeys(config: Config, db: Db): Promise<Keys> {
  return db.transaction(async () => {
    await lock(db, key);
    const recorded = await recordedFingerprint(db);
    const secret = recorded ? secretInHand(config) : await adoptKey(config, db);
    if (!secret || (recorded && !fits(secret, recorded))) throw new OperatorError(wrongKeyAdvice);
    return createKeys(secret);
  });
}
