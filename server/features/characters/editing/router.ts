import { generationStarted } from '#server/features/ai/index.ts';
import { undoable } from '#server/features/base/index.ts';
import { procedure, publicProcedure } from '#server/platform/trpc.ts';
import { byId } from '../character.ts';
import { choose, chooseInput } from './choose.ts';
import { regenerate, regenerateInput } from './regenerate.ts';
import { findTranslation, translateCharacter, translatedProfile } from './translate.ts';
import { updateCharacter, updateInput, updateOutput } from './update.ts';
import { openWorkshop, workshop } from './workshop.ts';
import { writeByHand, writeInput, written } from './write.ts';

export const editingProcedures = {
  workshop: procedure
    .input(byId)
    .output(workshop)
    .query(({ ctx, input }) => openWorkshop(ctx, input.id)),

  write: procedure
    .meta({ description: 'Makes a private character or story from your own words, free of charge.' })
    .input(writeInput)
    .output(written)
    .mutation(({ ctx, input }) => writeByHand(ctx, input)),

  update: procedure
    .meta({ description: "Changes a character's sheet, secret, tags, or what others are shown." })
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
    .output(translatedProfile.nullable())
    .query(({ ctx, input }) => findTranslation(ctx, input.id)),

  translate: procedure
    .input(byId)
    .output(translatedProfile)
    .mutation(({ ctx, input }) => translateCharacter(ctx, input.id)),
};
