import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { characterProposals } from '#db/schema/characters.ts';
import { proposalKinds } from '#domain/characters/vocabulary.ts';
import { track } from '#server/features/analytics/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { changeCharacter, writeCharacter } from '../change.ts';
import { characterId } from '../character.ts';
import { deselect, wear } from '../portraits/room.ts';
import { mergeProposal } from './regenerate.ts';

export const chooseInput = z.object({
  id: characterId,
  kind: z.enum(proposalKinds),
  keep: z.enum(['original', 'new']),
});

/** Ends a comparison. */
export function choose(ctx: UserContext, { id, kind, keep }: z.output<typeof chooseInput>): Promise<void> {
  return changeCharacter(ctx, { id, action: `choose-${kind}` }, async (character) => {
    const [proposal] = await ctx.db
      .delete(characterProposals)
      .where(and(eq(characterProposals.characterId, id), eq(characterProposals.kind, kind)))
      .returning();
    if (!proposal) throw new AppError('portraits.alreadyChosen', { status: 409 });
    const { sheet, imageId } = proposal;
    if (sheet && keep === 'new')
      await writeCharacter(ctx, character, { sheet: mergeProposal(character, sheet) });
    if (imageId) await (keep === 'new' ? wear(ctx, character, imageId) : deselect(ctx, [imageId]));
    await track(ctx, keep === 'new' ? `selected_new_${kind}` : `kept_original_${kind}`, { characterId: id });
  });
}
