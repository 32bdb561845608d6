import { and, desc, eq, or, sql } from 'drizzle-orm';
import { characterImages, characters } from '#db/schema/characters.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import type { ImageAudience } from '#server/platform/feature.ts';
import { editableBy, isPublic } from '../policy.ts';

/** A picture is public while a public character wears it. Any other is for those who may edit its character. */
export async function imageAudience({ db, user }: ViewerContext, hash: string): Promise<ImageAudience> {
  const isOnShow = sql<boolean>`(${isPublic} and ${characters.portraitHash} is not distinct from ${hash})`;
  const [image] = await db
    .select({ isOnShow })
    .from(characterImages)
    .innerJoin(characters, eq(characters.id, characterImages.characterId))
    .where(and(eq(characterImages.hash, hash), or(isOnShow, user ? editableBy(user) : undefined)))
    .orderBy(desc(isOnShow))
    .limit(1);
  if (!image) return 'nobody';
  return image.isOnShow ? 'everyone' : 'viewer';
}
