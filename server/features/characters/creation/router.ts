import { z } from 'zod';
import { creationInput } from '#domain/characters/creation.ts';
import { rollBrief } from '#domain/characters/roll.ts';
import { generationStarted } from '#server/features/ai/index.ts';
import { assertCreationAllowed } from '#server/features/base/index.ts';
import { quote, quoteOutput } from '#server/features/billing/index.ts';
import { procedure, publicProcedure } from '#server/platform/trpc.ts';
import { createCharacter, createInput } from './create.ts';
import { keepCharacter, keepInput } from './keep.ts';
import { sketchInput, sketchOf } from './sketch.ts';

export const creationProcedures = {
  roll: publicProcedure.output(creationInput).query(({ ctx }) => rollBrief(ctx.locale)),

  sketch: publicProcedure
    .input(sketchInput)
    .output(z.string())
    .query(({ ctx, input }) => sketchOf(ctx, input)),

  /** Fails as `create` would on this input, and makes nothing. */
  check: publicProcedure
    .input(creationInput)
    .output(z.void())
    .mutation(({ input }) => assertCreationAllowed(input)),

  creationQuote: procedure
    .meta({ description: 'Gives the price of creating a character.' })
    .input(z.object({ trpg: z.boolean() }).default({ trpg: false }))
    .output(quoteOutput)
    .query(({ ctx, input }) =>
      quote(ctx, { entryPoint: input.trpg ? 'character-create-trpg' : 'character-create-normal' }),
    ),

  create: procedure
    .meta({ description: 'Starts creating a character, as paid long work.' })
    .input(createInput)
    .output(generationStarted)
    .mutation(({ ctx, input }) => createCharacter(ctx, input)),

  keep: procedure
    .meta({ description: 'Makes a suggested character your own, as paid long work.' })
    .input(keepInput)
    .output(generationStarted)
    .mutation(({ ctx, input }) => keepCharacter(ctx, input)),
};
