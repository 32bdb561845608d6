import { eq } from 'drizzle-orm';
import type { Db } from '#db/connection.ts';
import { siteSettings } from '#db/schema/platform.ts';
import { lock } from '#db/sql.ts';
import type { Config } from './config.ts';
import { loadKeys, type Keys } from './keys.ts';
import type { Log } from './log.ts';

// The database notes which secret key it was written with, so that another key does not go unnoticed.

const key = 'secret-key-fingerprint';

export const wrongKeyAdvice =
  'This is not the secret key that the site was first run with, so stored payout details cannot be read. ' +
  'Give every process the same SECRET_KEY: the first one, or the text in the first DATA_DIR/secret.key.';

export function fingerprintOf(keys: Keys): string {
  return keys.hash('fingerprint', '');
}

export async function recordedFingerprint(db: Db): Promise<string | undefined> {
  const [row] = await db.select().from(siteSettings).where(eq(siteSettings.key, key));
  return row && String(row.value.value);
}

/** The site's keys. The first are recorded, and any others are reported. */
export function openKeys(config: Config, db: Db, log: Log): Promise<Keys> {
  return db.transaction(async () => {
    await lock(db, key);
    const keys = loadKeys(config);
    const [fingerprint, recorded] = [fingerprintOf(keys), await recordedFingerprint(db)];
    if (!recorded) await db.insert(siteSettings).values({ key, value: { value: fingerprint } });
    else if (recorded !== fingerprint) log.error(wrongKeyAdvice);
    return keys;
  });
}
