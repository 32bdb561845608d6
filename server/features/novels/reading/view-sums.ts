import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Services } from '#server/platform/context.ts';

/** Counts the rows themselves, starting from the later episode, which has fewer. */
export function viewersOfBoth(episodeId: SQLWrapper, nextId: SQLWrapper): SQL {
  return sql`(select count(distinct later.viewer_key) from episode_views later where later.episode_id = ${nextId}
    and exists (select from episode_views earlier where earlier.episode_id = ${episodeId} and earlier.viewer_key = later.viewer_key))`;
}

interface View {
  novelId: string;
  episodeId: string;
  viewerKey: string;
  day: string;
}

/** Adds a view that was just stored to what the author's dashboard reads. Call it with the novel's row locked. */
export async function sumView({ db }: Services, view: View, isNewViewer: boolean): Promise<void> {
  const { novelId, episodeId, viewerKey, day } = view;
  const addToDay = sql`insert into daily_views (novel_id, day, views) values (${novelId}, ${day}, 1)
    on conflict (novel_id, day) do update set views = daily_views.views + 1`;
  const addToPairs = sql`known as (
      update episode_pairs p set viewers = viewers + 1
      where (p.episode_id = ${episodeId} or p.next_id = ${episodeId}) and exists (
        select from episode_views v where v.viewer_key = ${viewerKey}
          and v.episode_id = case when p.next_id = ${episodeId} then p.episode_id else p.next_id end)
    ), unknown as (
      insert into episode_pairs (episode_id, next_id, viewers)
      select pair.episode_id, pair.next_id, ${viewersOfBoth(sql`pair.episode_id`, sql`pair.next_id`)}
      from episodes e
      join episodes other on other.novel_id = e.novel_id and other.status = 'published' and other.deleted_at is null
        and other.number in (e.number - 1, e.number + 1)
      cross join lateral (select
        case when other.number < e.number then other.id else e.id end as episode_id,
        case when other.number < e.number then e.id else other.id end as next_id) pair
      where e.id = ${episodeId}
        and not exists (select from episode_pairs p where p.episode_id = pair.episode_id and p.next_id = pair.next_id)
    )`;
  await db.execute(isNewViewer ? sql`with ${addToPairs} ${addToDay}` : addToDay);
}
