import { and, asc, eq, isNotNull, or } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { characterImages, characters } from '#db/schema/characters/characters.ts';
import { changedTexts, plainText } from '#domain/characters/cards/render.ts';
import { storySchema } from '#domain/characters/story.ts';
import { hideableInStory } from '#domain/characters/vocabulary.ts';
import { hasRole } from '#domain/roles.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import { findVisibleCharacter, publicIdOf, type Character } from './character.ts';
import { sheetShownTo, storyShownTo } from './disclosure.ts';
import { favouriteIdsOf } from './marks.ts';
import { listedFor } from './policy.ts';
import { characterProfile, occasionOf, toCard } from './views.ts';

export const characterPage = characterProfile.extend({
  introduction: z.string(),
  story: storySchema.nullable(),
  /** They are empty in `sheet`, except for those who may edit it. */
  hiddenSections: z.array(z.enum(hideableInStory)),
  /** Other members may export what they can see of it. */
  isExportable: z.boolean(),
  /** The original and its variations, as far as the viewer may see them. */
  versions: z.array(z.object({ id: z.string(), version: z.number() })),
  /** By their paths in the sheet, the texts that hold HTML or macros other than the names, as they are to be read. */
  plainTexts: z.record(z.string(), z.union([z.string(), z.array(z.string())])),
  /** False for a picture that came from a file, unless its card says that it was generated. */
  isAiPortrait: z.boolean(),
});

export async function hasAiPortrait(
  { db }: ViewerContext,
  { id, portraitHash }: Character,
): Promise<boolean> {
  if (portraitHash === null) return false;
  const { characterId, hash, origin } = characterImages;
  return (
    (await db.$count(
      characterImages,
      and(eq(characterId, id), eq(hash, portraitHash), eq(origin, 'upload')),
    )) === 0
  );
}

export async function getCharacter(ctx: ViewerContext, id: string): Promise<z.input<typeof characterPage>> {
  const { db, user } = ctx;
  const character = await findVisibleCharacter(ctx, id);
  const [owner] = character.ownerId
    ? await db.select({ name: users.displayName }).from(users).where(eq(users.id, character.ownerId))
    : [];
  const occasion = occasionOf(ctx, character);
  const originalId = character.parentId ?? id;
  const versions = await db
    .select({ id: characters.id, version: characters.version })
    .from(characters)
    .where(
      and(
        or(eq(characters.id, originalId), eq(characters.parentId, originalId)),
        or(listedFor(user), eq(characters.id, id)),
      ),
    )
    .orderBy(asc(characters.version));
  const { introduction, hiddenSections, isExportable } = character;
  const sheet = sheetShownTo(user, character);
  return {
    ...toCard(character, owner?.name ?? null, user, await favouriteIdsOf(ctx)),
    ...{ sheet, introduction, hiddenSections, isExportable },
    story: storyShownTo(user, character),
    plainTexts: changedTexts(sheet, (text) => plainText(text, occasion)),
    versions: versions.map((row) => ({ ...row, id: publicIdOf(row) })),
    isAiPortrait: await hasAiPortrait(ctx, character),
  };
}

export async function wasDeleted({ db, user }: ViewerContext, id: string): Promise<boolean> {
  if (!user) return false;
  const isOwn = hasRole(user, 'admin') ? undefined : eq(characters.ownerId, user.id);
  return (
    (await db.$count(characters, and(eq(characters.id, id), isNotNull(characters.deletedAt), isOwn))) > 0
  );
}
