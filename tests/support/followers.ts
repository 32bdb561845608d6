import { sql } from 'drizzle-orm';
import type { Member, Site } from './site.ts';

/** Makes members who cannot sign in, and has them follow the creator. */
export async function addFollowers({ db }: Site, creator: Member, count: number) {
  await db.execute(sql`
    with crowd as (
      insert into users (email, username, display_name, display_name_key, birth_date, locale, terms_accepted_at, last_login_at, created_at)
      select name || '@example.com', name, name, name, '1990-01-01', 'ko', now(), now(), now()
      from (select 'fan' || left(md5(random()::text), 16) as name from generate_series(1, ${count}::int)) names
      returning id
    )
    insert into follows (creator_id, user_id, created_at) select ${creator.id}::uuid, id, now() from crowd`);
  await db.execute(sql`analyze users, follows`);
}
