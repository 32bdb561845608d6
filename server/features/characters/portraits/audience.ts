import { and, desc, eq } from 'drizzle-orm';
import { characterImages, characters } from '#db/schema/characters.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import type { ImageAudience } from '#server/platform/feature.ts';
import { visibleTo } from '../policy.ts';

/** A portrait is as private as the most public character that wears it. */
export async function imageAudience({ db, user }: ViewerContext, hash: string): Promise<ImageAudience> {
  const [character] = await db
    .select({ isPublic: characters.isPublic })
    .from(characterImages)
    .innerJoin(characters, eq(characters.id, characterImages.characterId))
    .where(and(eq(characterImages.hash, hash), eq(characters.portraitHash, hash), visibleTo(user)))
    .orderBy(desc(characters.isPublic))
    .limit(1);
  if (!character) return 'nobody';
  return character.isPublic ? 'everyone' : 'viewer';
}
