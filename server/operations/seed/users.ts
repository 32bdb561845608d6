import { sql } from 'drizzle-orm';
import { queryRows } from '#db/sql.ts';
import { policyVersions } from '#server/features/accounts/index.ts';
import { grant } from '#server/features/billing/index.ts';
import { readSetting } from '#server/platform/site-settings.ts';
import { idOf, inStretches, pick, type Sowing } from './sowing.ts';
import { creatures, moods } from './words.ts';

export const seededDomain = 'seed.invalid';

/** The first members are the authors. None has a password, so nobody can sign in as one. */
export async function sowUsers(sowing: Sowing): Promise<void> {
  const { db, sizes, now } = sowing;
  const versions = await readSetting(sowing, policyVersions);
  const consented = sql`${JSON.stringify({ ...versions, marketing: undefined })}::text::jsonb`;
  await inStretches(sowing, 'Members', sizes.users, (numbers) => [
    sql`insert into users (id, email, username, display_name, display_name_key, birth_date, is_author, is_early_author,
        locale, consented, terms_accepted_at, last_login_at, created_at)
      select ${idOf('user', sql`n`)}, 'member' || n || '@' || ${seededDomain}, 'member' || n, name, name,
        date '1975-01-01' + (random() * 11000)::int, n <= ${sizes.novels}::int, n <= ${sizes.novels}::int,
        'ko', ${consented}, joined, joined, joined
      from (select n, ${pick(moods)} || ${pick(creatures)} || n as name, ${now} - random() * interval '365 days' as joined
        from ${numbers} offset 0) made`,
    sql`insert into consents (user_id, kind, version, is_given, locale, created_at)
      select users.id, key, value, true, locale, created_at
      from ${numbers} join users on users.id = ${idOf('user', sql`n`)} cross join jsonb_each_text(consented)`,
  ]);
  const spenders = await queryRows<{ id: string }>(
    db,
    sql`select ${idOf('user', sql`n`)} as id from generate_series(1, ${sizes.users}::int, 50) n`,
  );
  const items = [{ asset: 'cash' as const, amount: 5000, expiresInHours: null }];
  for (const { id } of spenders) await grant(sowing, { userId: id, key: 'seed', reason: 'admin', items });
}
