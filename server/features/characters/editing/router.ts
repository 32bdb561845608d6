import { characterSheet } from '#domain/characters/sheet.ts';
import { generationStarted } from '#server/features/ai/index.ts';
import { undoable } from '#server/features/base/index.ts';
import { procedure, publicProcedure } from '#server/platform/trpc.ts';
import { byId } from '../character.ts';
import { choose, chooseInput } from './choose.ts';
import { regenerate, regenerateInput } from './regenerate.ts';
import { findTranslation, translateCharacter } from './translate.ts';
import { updateCharacter, updateInput, updateOutput } from './update.ts';
import { openWorkshop, workshop } from './workshop.ts';

export const editingProcedures = {
  workshop: procedure
    .input(byId)
    .output(workshop)
    .query(({ ctx, input }) => openWorkshop(ctx, input.id)),

  update: procedure
    .meta({ description: "Changes a character's name, age or sheet." })
    .input(updateInput)
    .output(updateOutput)
    .mutation(({ ctx, input }) => updateCharacter(ctx, input)),

  regenerate: procedure
    .input(regenerateInput)
    .output(generationStarted)
    .mutation(({ ctx, input }) => regenerate(ctx, input)),

  choose: procedure
    .input(chooseInput)
    .output(undoable.partial())
    .mutation(({ ctx, input }) => choose(ctx, input)),

  translation: publicProcedure
    .input(byId)
    .output(characterSheet.nullable())
    .query(({ ctx, input }) => findTranslation(ctx, input.id)),

  translate: procedure
    .input(byId)
    .output(characterSheet)
    .mutation(({ ctx, input }) => translateCharacter(ctx, input.id)),
};
