import { assertStoreHealthy, track } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { leaveCasts } from '../cast/changes.ts';
import { changeCharacter, writeCharacter } from '../change.ts';
import { namesOf, variationsOf } from './variations.ts';

export function setVisibility(
  ctx: UserContext,
  { id, isPublic }: { id: string; isPublic: boolean },
): Promise<void> {
  const action = isPublic ? 'publish' : 'unpublish';
  return changeCharacter(ctx, { id, action, refusal: 'vault.cannotChangeVisibility' }, async (character) => {
    if (character.isPublic === isPublic) return;
    await writeCharacter(ctx, character, { isPublic });
    await track(ctx, 'character_visibility_changed', { characterId: id, isPublic });
  });
}

/** A character is stored as soon as it is made. This ends the result screen's save step. */
export async function saveCharacter(ctx: UserContext, id: string): Promise<void> {
  await assertStoreHealthy(ctx);
  await changeCharacter(ctx, { id, action: 'save' }, (character) =>
    writeCharacter(ctx, character, { isSaved: true }),
  );
}

export async function deleteCharacter(ctx: UserContext, id: string): Promise<void> {
  await assertStoreHealthy(ctx);
  await changeCharacter(ctx, { id, action: 'delete' }, async (character) => {
    const variations = await variationsOf(ctx, id);
    if (variations.length > 0)
      throw new AppError('vault.hasVariations', { status: 409, params: { names: namesOf(variations) } });
    await writeCharacter(ctx, character, {
      deletedAt: ctx.clock.now(),
      isPublic: false,
      isActive: false,
      isFavourite: false,
    });
    await leaveCasts(ctx, id);
  });
}
