import { and, desc, eq, or, sql } from 'drizzle-orm';
import { castMembers } from '#db/schema/characters/cast.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { managedBy } from '#server/features/novels/index.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import type { ImageAudience } from '#server/platform/feature.ts';
import { isOpenToReaders } from '../policy.ts';

/** Like a cover, an open member's portrait is public once its novel has been, so that buyers still see it. */
export async function personaAudience({ db, user }: ViewerContext, hash: string): Promise<ImageAudience> {
  const isOnShow = sql<boolean>`(${isOpenToReaders} and ${novels.firstPublishedAt} is not null and ${novels.hiddenReason} is null)`;
  const [member] = await db
    .select({ isOnShow })
    .from(castMembers)
    .innerJoin(characters, eq(characters.id, castMembers.characterId))
    .innerJoin(novels, eq(novels.id, castMembers.novelId))
    .where(and(eq(castMembers.personaPortraitHash, hash), or(isOnShow, user ? managedBy(user) : undefined)))
    .orderBy(desc(isOnShow))
    .limit(1);
  if (!member) return 'nobody';
  return member.isOnShow ? 'everyone' : 'viewer';
}
