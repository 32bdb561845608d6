import { sql } from 'drizzle-orm';
import { idOf, inStretches, pick, skewed, type Sowing } from './sowing.ts';
import { remarks } from './words.ts';

const counts = ['view_count', 'like_count', 'rating_count', 'rating_sum', 'comment_count'];

async function recount({ db }: Sowing): Promise<void> {
  await db.execute(
    sql`analyze episodes, episode_views, episode_likes, episode_ratings, comments, novel_favorites`,
  );
  await db.execute(sql`
    update episodes set
      (view_count, viewer_count) = (select count(*), count(distinct viewer_key) from episode_views where episode_id = episodes.id),
      like_count = (select count(*) from episode_likes where episode_id = episodes.id),
      (rating_count, rating_sum) = (select count(*), coalesce(sum(rating), 0) from episode_ratings where episode_id = episodes.id),
      comment_count = (select count(*) from comments where novel_id = episodes.novel_id and episode_id = episodes.id and parent_id is null)
    where id in (select episode_id from readings)`);
  await db.execute(sql`
    update novels set
      (${sql.raw(counts.join())}) = (select ${sql.raw(counts.map((name) => `sum(${name})`).join())} from episodes where novel_id = novels.id),
      viewer_count = readers,
      favorite_count = (select count(*) from novel_favorites where novel_id = novels.id)
    from (select novel_id, count(distinct user_id) as readers from readings group by 1) counted
    where novels.id = counted.novel_id`);
  await db.execute(sql`
    insert into daily_views (novel_id, day, views) select novel_id, at::date, count(*) from readings group by 1, 2
    on conflict (novel_id, day) do update set views = daily_views.views + excluded.views`);
}

/** Each member begins a novel, a popular one more often, and reads on through its free episodes until they tire. */
export async function sowReaders(sowing: Sowing): Promise<void> {
  const { db, sizes, now } = sowing;
  await db.execute(
    sql`create temporary table readings (user_id uuid, novel_id uuid, episode_id uuid, number int, at timestamptz) on commit drop`,
  );
  await db.execute(sql`analyze novels, episodes`);
  await inStretches(sowing, 'Readers', sizes.users, (numbers) => [
    sql`with begun as materialized (
        select ${idOf('user', sql`n`)} as user_id, ${idOf('novel', skewed(sizes.novels))} as novel_id, ${skewed(5)} as reached,
          ${now} - random() * interval '30 days' as at
        from ${numbers}
      ), read as (
        insert into readings select user_id, novel_id, episodes.id, number, at
        from begun join episodes using (novel_id) where status = 'published' and number <= reached
        returning *
      ), viewed as (
        insert into episode_views (episode_id, viewer_key, day) select episode_id, md5(user_id::text), at::date from read
      ), placed as (
        insert into reading_positions (user_id, episode_id, novel_id, percent, finished)
        select user_id, episode_id, novel_id, 100, true from read
      ), recent as (
        insert into recent_reads (user_id, novel_id, episode_id, read_at)
        select distinct on (user_id) user_id, novel_id, episode_id, at from read order by user_id, number desc
      ), liked as (
        insert into episode_likes (user_id, episode_id, created_at) select user_id, episode_id, at from read where random() < 0.2
      ), rated as (
        insert into episode_ratings (user_id, episode_id, rating, rated_at, updated_at)
        select user_id, episode_id, 6 - ${skewed(3)}, at, at from read where random() < 0.15
      ), commented as (
        insert into comments (novel_id, episode_id, user_id, content, has_spoiler, created_at)
        select novel_id, episode_id, user_id, ${pick(remarks)}, false, at from read where random() < 0.1
      )
      insert into novel_favorites (user_id, novel_id, created_at) select user_id, novel_id, at from read where number = 2`,
  ]);
  await recount(sowing);
}
