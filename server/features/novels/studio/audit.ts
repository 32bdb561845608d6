import { sql } from 'drizzle-orm';
import type { AuditCheck } from '#server/platform/audit.ts';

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
