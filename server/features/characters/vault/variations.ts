import { and, asc, eq, isNull, max } from 'drizzle-orm';
import { users } from '#db/schema/accounts/accounts.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { lockUser, only } from '#db/sql.ts';
import { track } from '#server/features/base/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { addCharacter } from '../add.ts';
import { changeCharacter, findEditable } from '../change.ts';
import type { Character } from '../character.ts';
import { addExpressions, expressionPictures } from '../portraits/expressions.ts';
import { loggedPicture } from '../portraits/room.ts';
import { slotsOf } from './slots.ts';

const maxVariations = 20;

export function variationsOf(
  { db }: Services,
  id: string,
): Promise<Pick<Character, 'name' | 'version' | 'age'>[]> {
  return db
    .select({ name: characters.name, version: characters.version, age: characters.age })
    .from(characters)
    .where(and(eq(characters.parentId, id), isNull(characters.deletedAt)))
    .orderBy(asc(characters.version));
}

/** For a refusal that names the variations in its way. */
export function namesOf(variations: Pick<Character, 'name' | 'version'>[]): string {
  return variations.map(({ name, version }) => `${name} v${version}`).join(', ');
}

/** The slot is the owner's, even when an admin makes the copy. */
async function ownerHasRoom(ctx: UserContext, ownerId: string | null): Promise<boolean> {
  if (ownerId === null) return true;
  const user = only(await ctx.db.select().from(users).where(eq(users.id, ownerId)));
  return (await slotsOf({ ...ctx, user })).hasRoom;
}

/** A private copy of this version, under its original's next number. A deleted variation's number is not used again. */
export function createVariation(
  ctx: UserContext,
  id: string,
): Promise<{ id: string; version: number; isActive: boolean }> {
  const { db } = ctx;
  const refusal = 'vault.cannotVary';
  return db.transaction(async () => {
    const named = await findEditable(ctx, id, { refusal });
    const parentId = named.parentId ?? id;
    if (named.ownerId) await lockUser(db, named.ownerId);
    return changeCharacter(ctx, { id: parentId, action: 'create-variation', refusal }, async (original) => {
      if ((await variationsOf(ctx, parentId)).length >= maxVariations)
        throw new AppError('vault.tooManyVariations', { status: 409, params: { max: maxVariations } });
      const { last } = only(
        await db
          .select({ last: max(characters.version) })
          .from(characters)
          .where(eq(characters.parentId, parentId)),
      );
      const version = (last ?? 1) + 1;
      const source = await findEditable(ctx, id, { refusal, lock: true });
      const { ownerId, name, age, gender, sheet, card, brief, locale, sourceNovel, hasFreeRegenerations } =
        source;
      const copy = {
        ownerId,
        name,
        age,
        gender,
        sheet,
        card,
        assetsHash: source.assetsHash,
        replyStyle: source.replyStyle,
        introduction: source.introduction,
        secret: source.secret,
        story: source.story,
        hiddenSections: source.hiddenSections,
        tags: source.tags,
        brief,
        locale,
        sourceNovel,
        hasFreeRegenerations,
        hiddenReason: original.hiddenReason ?? named.hiddenReason,
      };
      const isActive = await ownerHasRoom(ctx, ownerId);
      const variationId = await addCharacter(
        ctx,
        { ...copy, parentId, version, isActive, isSaved: true },
        source.portraitHash === null ? null : await loggedPicture(ctx, source.id, source.portraitHash),
      );
      await addExpressions(ctx, variationId, await expressionPictures(ctx, source));
      await track(ctx, 'variation_created', { characterId: variationId, parentId, version });
      return { id: variationId, version, isActive };
    });
  });
}
