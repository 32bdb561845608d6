import { isDeepStrictEqual } from 'node:util';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { characterProposals } from '#db/schema/characters/characters.ts';
import { proposalKinds } from '#domain/characters/vocabulary.ts';
import { isRunningOn } from '#server/features/ai/index.ts';
import { defineUndo, track, type Undoable } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { changeCharacter, findEditable, writeCharacter } from '../change.ts';
import { characterId, type Character } from '../character.ts';
import { deselect, wear } from '../portraits/room.ts';
import { mergeProposal } from './regenerate.ts';
import { generationKinds } from './start.ts';

export const chooseInput = z.object({
  id: characterId,
  kind: z.enum(proposalKinds),
  keep: z.enum(['original', 'new']),
});

interface Choice {
  before: Pick<Character, 'id' | 'age' | 'sheet'>;
  after: Character['sheet'];
  proposal: typeof characterProposals.$inferSelect;
}

/** Brings the comparison of settings back, unless that would undo something later as well. */
export const settingsUndo = defineUndo<Choice>('settings-choice', (ctx, { before, after, proposal }) =>
  changeCharacter(ctx, { id: before.id, action: 'undo-choose-settings' }, async (character) => {
    const overtaken = new AppError('server.undoOvertaken', { status: 409 });
    if (character.age !== before.age || !isDeepStrictEqual(character.sheet, after)) throw overtaken;
    if (await isRunningOn(ctx, before.id, generationKinds.settings)) throw overtaken;
    const waiting = await ctx.db
      .insert(characterProposals)
      .values(proposal)
      .onConflictDoNothing()
      .returning();
    if (waiting.length === 0) throw overtaken;
    await writeCharacter(ctx, character, { sheet: before.sheet });
  }),
);

/** Ends a comparison. A choice of settings can be undone, since the other version is gone with it. */
export function choose(
  ctx: UserContext,
  { id, kind, keep }: z.output<typeof chooseInput>,
): Promise<Partial<Undoable>> {
  return changeCharacter(ctx, { id, action: `choose-${kind}` }, async (character) => {
    const [proposal] = await ctx.db
      .delete(characterProposals)
      .where(and(eq(characterProposals.characterId, id), eq(characterProposals.kind, kind)))
      .returning();
    if (!proposal) throw new AppError('portraits.alreadyChosen', { status: 409 });
    const { sheet, imageId } = proposal;
    if (sheet && keep === 'new')
      await writeCharacter(ctx, character, { sheet: mergeProposal(character, sheet, proposal.hasNewLooks) });
    if (imageId) await (keep === 'new' ? wear(ctx, character, imageId) : deselect(ctx, [imageId]));
    await track(ctx, keep === 'new' ? `selected_new_${kind}` : `kept_original_${kind}`, { characterId: id });
    if (!sheet) return {};
    const before = { id, age: character.age, sheet: character.sheet };
    return settingsUndo.offer(ctx, id, { before, after: (await findEditable(ctx, id)).sheet, proposal });
  });
}
