import { z } from 'zod';
import { assertStoreHealthy, track } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { defineTopic } from '#server/platform/topics.ts';
import { leaveCasts } from '../cast/changes.ts';
import { changeCharacter, writeCharacter } from '../change.ts';
import { byId } from '../character.ts';
import { namesOf, variationsOf } from './variations.ts';

/** Announced each time that a character becomes listed for everyone, with its row held. */
export const characterPublished = defineTopic<{ characterId: string; ownerId: string | null }>();

export const visibilityInput = byId.extend({
  isPublic: z.boolean(),
  /** While it is not public, anyone with its link may still open it. */
  isSharedByLink: z.boolean().default(false),
});

export function setVisibility(ctx: UserContext, input: z.output<typeof visibilityInput>): Promise<void> {
  const { id, isPublic } = input;
  const isSharedByLink = input.isSharedByLink && !isPublic;
  const action = isPublic || isSharedByLink ? 'publish' : 'unpublish';
  return changeCharacter(ctx, { id, action, refusal: 'vault.cannotChangeVisibility' }, async (character) => {
    if (character.isPublic === isPublic && character.isSharedByLink === isSharedByLink) return;
    await writeCharacter(ctx, character, { isPublic, isSharedByLink });
    await track(ctx, 'character_visibility_changed', { characterId: id, isPublic });
    if (isPublic && character.hiddenReason === null)
      await characterPublished.announce(ctx, { characterId: id, ownerId: character.ownerId });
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
      isSharedByLink: false,
      isActive: false,
    });
    await leaveCasts(ctx, id);
  });
}
