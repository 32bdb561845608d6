import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import { prepared, type Slots } from '#db/prepared.ts';
import { siteSettings } from '#db/schema/platform.ts';
import type { Services } from './context.ts';

/** A figure that lives in the database once it has been changed, and in the code until then. */
export interface SiteSetting<Value> {
  key: string;
  schema: z.ZodType<Value>;
  initial: Value;
}

const readRow = prepared((db, { key }: Slots<'key'>) =>
  db.select().from(siteSettings).where(eq(siteSettings.key, key)),
);

export async function readSetting<Value>({ db }: Services, setting: SiteSetting<Value>): Promise<Value> {
  const [row] = await readRow(db, { key: setting.key });
  return row ? setting.schema.parse(row.value.value) : setting.initial;
}

export async function writeSetting<Value>(
  { db }: Services,
  { key }: SiteSetting<Value>,
  value: Value,
): Promise<void> {
  await db
    .insert(siteSettings)
    .values({ key, value: { value } })
    .onConflictDoUpdate({ target: siteSettings.key, set: { value: { value } } });
}
