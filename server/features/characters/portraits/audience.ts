import { and, desc, eq, or, sql } from 'drizzle-orm';
import { characterImages, characters } from '#db/schema/characters/characters.ts';
import { hasRole } from '#domain/roles.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import type { ImageAudience } from '#server/platform/feature.ts';
import { editableBy, isUnderReview, visibleTo } from '../policy.ts';
import { shownHashes } from './expressions.ts';

/** A picture is public while a character that anyone may open shows it. Any other is for those who may edit or review its character. */
export async function imageAudience({ db, user }: ViewerContext, hash: string): Promise<ImageAudience> {
  const isWorn = sql`coalesce(${hash} in ${shownHashes}, false)`;
  const isOnShow = sql<boolean>`(${visibleTo(null)} and ${isWorn})`;
  const toReview = user && hasRole(user, 'moderator') ? and(isWorn, isUnderReview) : undefined;
  const [image] = await db
    .select({ isOnShow })
    .from(characterImages)
    .innerJoin(characters, eq(characters.id, characterImages.characterId))
    .where(and(eq(characterImages.hash, hash), or(isOnShow, toReview, user ? editableBy(user) : undefined)))
    .orderBy(desc(isOnShow))
    .limit(1);
  if (!image) return 'nobody';
  return image.isOnShow ? 'everyone' : 'viewer';
}
