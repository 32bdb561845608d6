import { sql } from 'drizzle-orm';
import type { Feature } from '#server/platform/feature.ts';
import { onPublishing, tellFollowers } from './alerts/new-episodes.ts';
import { messageUndo } from './author-room/room.ts';
import { personalData } from './personal-data.ts';
import { photoAudience } from './profiles/photo.ts';

export const communityFeature: Feature = {
  jobs: [tellFollowers],
  listeners: [onPublishing],
  undoKinds: [messageUndo],
  auditChecks: [
    {
      name: 'Every count of comments, and of their likes, equals its rows',
      faults: sql`
        select format('%s %s shows %s, and its rows give %s', kind, id, stored, counted) as fault
        from (
          select 'novel' as kind, n.id, n.comment_count as stored, count(c.id) as counted
          from novels n left join comments c on c.novel_id = n.id
            and not exists (select from episodes where id = c.episode_id and deleted_at is not null)
          group by n.id
          union all
          select 'episode', e.id, e.comment_count, count(c.id)
          from episodes e left join comments c on c.episode_id = e.id group by e.id
          union all
          select 'comment', c.id, c.like_count, count(l.user_id)
          from comments c left join comment_likes l on l.comment_id = c.id group by c.id
        ) totals where stored <> counted`,
    },
  ],
  imageScopes: { profiles: photoAudience },
  personalData,
};
