import { eq, or } from 'drizzle-orm';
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

const readTwoRows = prepared((db, { one, other }: Slots<'one' | 'other'>) =>
  db
    .select()
    .from(siteSettings)
    .where(or(eq(siteSettings.key, one), eq(siteSettings.key, other))),
);

function valueIn<Value>(rows: (typeof siteSettings.$inferSelect)[], setting: SiteSetting<Value>): Value {
  const row = rows.find(({ key }) => key === setting.key);
  return row ? setting.schema.parse(row.value.value) : setting.initial;
}

export async function readSetting<Value>(
  { db }: Pick<Services, 'db'>,
  setting: SiteSetting<Value>,
): Promise<Value> {
  return valueIn(await readRow(db, { key: setting.key }), setting);
}

/** In one query, for what every page reads. */
export async function readBothSettings<One, Other>(
  { db }: Services,
  one: SiteSetting<One>,
  other: SiteSetting<Other>,
): Promise<[One, Other]> {
  const rows = await readTwoRows(db, { one: one.key, other: other.key });
  return [valueIn(rows, one), valueIn(rows, other)];
}

export async function writeSetting<Value>(
  { db }: Pick<Services, 'db'>,
  { key }: SiteSetting<Value>,
  value: Value,
): Promise<void> {
  await db
    .insert(siteSettings)
    .values({ key, value: { value } })
    .onConflictDoUpdate({ target: siteSettings.key, set: { value: { value } } });
}
