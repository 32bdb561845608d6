import { sql } from 'drizzle-orm';
import type { AuditCheck } from '#server/platform/audit.ts';
import { viewersOfBoth } from './reading/view-sums.ts';

export const episodeNumbering: AuditCheck = {
  name: 'Published episodes run from 1 to their novel’s count',
  faults: sql`
    select 'novel ' || novels.id || ' counts ' || novels.episode_count || ' and has ' || count(episodes.id) as fault
    from novels
    left join episodes on episodes.novel_id = novels.id and episodes.status = 'published' and episodes.deleted_at is null
    group by novels.id
    having count(episodes.id) <> novels.episode_count
      or count(distinct episodes.number) <> novels.episode_count
      or max(episodes.number) <> novels.episode_count`,
};

export const countChecks: AuditCheck[] = [
  {
    name: "Every episode's views, likes and ratings equal their rows",
    faults: sql`
      select format('episode %s shows %s, and its rows give %s', id, stored, counted) as fault
      from (
        select e.id, array[e.view_count, e.viewer_count, e.like_count, e.rating_count, e.rating_sum]::bigint[] as stored,
          (select array[count(*), count(distinct viewer_key)] from episode_views where episode_id = e.id)
            || (select count(*) from episode_likes where episode_id = e.id)
            || (select array[count(*), coalesce(sum(rating), 0)] from episode_ratings where episode_id = e.id) as counted
        from episodes e
      ) totals where stored <> counted`,
  },
  {
    name: "Every novel's views, likes, ratings and favourites equal their rows",
    faults: sql`
      select format('novel %s shows %s, and its rows give %s', id, stored, counted) as fault
      from (
        select n.id, array[n.view_count, n.like_count, n.rating_count, n.rating_sum, n.viewer_count, n.favorite_count]::bigint[] as stored,
          (select coalesce(sum(view_count), 0) from episodes where novel_id = n.id)
            || (select array[coalesce(sum(like_count), 0), coalesce(sum(rating_count), 0), coalesce(sum(rating_sum), 0)]
              from episodes where novel_id = n.id and deleted_at is null)
            || (select count(distinct viewer_key) from episode_views v join episodes e on e.id = v.episode_id where e.novel_id = n.id)
            || (select count(*) from novel_favorites where novel_id = n.id) as counted
        from novels n
      ) totals where stored <> counted`,
  },
  {
    name: "Every novel's daily views and read-through equal their rows",
    faults: sql`
      select format('novel %s shows %s views on %s, and its rows give %s', novel_id, coalesce(views, 0), day, coalesce(counted, 0)) as fault
      from daily_views
      full join (
        select e.novel_id, v.day, count(*) as counted from episode_views v join episodes e on e.id = v.episode_id group by 1, 2
      ) r using (novel_id, day)
      where views is distinct from counted
      union all
      select format('episodes %s and %s do not share %s viewers', p.episode_id, p.next_id, p.viewers)
      from episode_pairs p where p.viewers <> ${viewersOfBoth(sql`p.episode_id`, sql`p.next_id`)}`,
  },
];
