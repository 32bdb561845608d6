import { sql } from 'drizzle-orm';
import type { Feature } from '#server/platform/feature.ts';
import { onPublishing, tellFollowers } from './alerts/new-episodes.ts';
import { onCharacterListed, onFirstEpisode, sendGatheredWork, tellOfNewWork } from './alerts/new-work.ts';
import { messageUndo } from './author-room/room.ts';
import { rankWorks } from './discovery/schedule.ts';
import { shelfUndo } from './discovery/shelves.ts';
import { personalData } from './personal-data.ts';
import { photoAudience } from './profiles/photo.ts';

export const communityFeature: Feature = {
  jobs: [tellFollowers, tellOfNewWork],
  schedules: [sendGatheredWork, rankWorks],
  listeners: [onPublishing, onFirstEpisode, onCharacterListed],
  undoKinds: [messageUndo, shelfUndo],
  auditChecks: [
    {
      name: 'Every count of comments, of their likes and of characters’ likes equals its rows',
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
          select 'comments of character', k.id, k.comment_count, count(c.id)
          from characters k left join comments c on c.character_id = k.id group by k.id
          union all
          select 'likes of character', k.id, k.like_count, count(m.user_id)
          from characters k left join character_marks m on m.character_id = k.id and m.kind = 'like' group by k.id
          union all
          select 'comment', c.id, c.like_count, count(l.user_id)
          from comments c left join comment_likes l on l.comment_id = c.id group by c.id
        ) totals where stored <> counted`,
    },
  ],
  imageScopes: { profiles: photoAudience },
  personalData,
};
