import { sql, type SQL } from 'drizzle-orm';
import type { Db } from '#db/connection.ts';
import { users } from '#db/schema/accounts/accounts.ts';
import { storedImages } from '#db/schema/base/images.ts';
import { castMembers } from '#db/schema/characters/cast.ts';
import { characterImages, characters } from '#db/schema/characters/characters.ts';
import { episodeImages, episodes, novels } from '#db/schema/novels/novels.ts';
import { illustrations } from '#db/schema/writing/episodes.ts';
import { queryWithoutJit } from '#db/sql.ts';
import { shownHashes, visibleTo } from '#server/features/characters/index.ts';
import { isPublished } from '#server/features/novels/index.ts';

export const placeKinds = ['character', 'novel', 'episode', 'profile'] as const;

/** One place where others can see a picture. */
export interface Showing {
  hash: string;
  kind: (typeof placeKinds)[number];
  id: string;
  title: string;
  ownerId: string;
  inspection: typeof storedImages.$inferSelect.inspection;
  /** How many places the query found in all. */
  total: number;
}

const novelIsOnShow = sql`${novels.firstPublishedAt} is not null and ${novels.hiddenReason} is null and ${novels.deletedAt} is null`;

const places = sql`
  select shown.hash, 'character', ${characters.id}, ${characters.name}, ${characters.ownerId}
    from ${characters}, lateral ${shownHashes} shown (hash) where ${visibleTo(null)}
  union all select ${novels.coverHash}, 'novel', ${novels.id}, ${novels.title}, ${novels.authorId}
    from ${novels} where ${novelIsOnShow}
  union all select ${castMembers.personaPortraitHash}, 'novel', ${novels.id}, ${novels.title}, ${novels.authorId}
    from ${castMembers} join ${novels} on ${novels.id} = ${castMembers.novelId}
    where ${castMembers.isOpen} and ${novelIsOnShow}
  union all select ${episodeImages.hash}, 'episode', ${episodes.id}, ${novels.title} || ' · ' || ${episodes.title}, ${novels.authorId}
    from ${episodeImages} join ${episodes} on ${episodes.id} = ${episodeImages.episodeId}
      join ${novels} on ${novels.id} = ${episodes.novelId}
    where ${isPublished} and ${episodes.hiddenReason} is null and ${novelIsOnShow}
  union all select ${users.photoHash}, 'profile', ${users.id}, ${users.displayName}, ${users.id}
    from ${users} where ${users.photoHash} is not null`;

/** What the site drew has been through its own rules and the image provider's. */
const drawn = sql`select ${characterImages.hash} from ${characterImages}
    where ${characterImages.origin} not in ('upload', 'ai_upload')
  union all select ${illustrations.hash} from ${illustrations}`;

/**
 * Where members' own pictures are on show, the suspect ones first. It is read from what is public now, so no way
 * of publishing one can be overlooked. `intersect` and `except` read each list once, whereas a lookup for each place
 * took minutes among 100,000 characters.
 */
export function uploadsOnShow(db: Db, where: SQL, limit: number): Promise<Showing[]> {
  const { hash, inspection, storedAt } = storedImages;
  return queryWithoutJit(
    db,
    sql`with place (hash, kind, id, title, "ownerId") as materialized (${places}),
      wanted as (select ${hash} from ${storedImages} where ${where} except (${drawn})),
      shown as (select hash from wanted intersect select hash from place)
      select place.*, ${inspection}, (count(*) over ())::int as total
      from shown join place using (hash) join ${storedImages} using (hash)
      where place."ownerId" is not null and exists (select from wanted)
      order by coalesce(${inspection} in ('flagged', 'rejected'), false) desc, ${storedAt}, place.hash, place.id
      limit ${limit}`,
  );
}
