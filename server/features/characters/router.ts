import { z } from 'zod';
import { quote, quoteOutput } from '#server/features/wallet/index.ts';
import { pageOf } from '#server/platform/paging.ts';
import { procedure, publicProcedure, router } from '#server/platform/trpc.ts';
import { characterId } from './character.ts';
import { createCharacter, createInput } from './create.ts';
import { getCharacter } from './get.ts';
import { listInput, listMine, listPublic } from './list.ts';
import { setActive, slots, slotsOf } from './slots.ts';
import { characterCard, characterProfile } from './views.ts';

export const charactersRouter = router({
  list: publicProcedure
    .input(listInput)
    .output(pageOf(characterCard))
    .query(({ ctx, input }) => listPublic(ctx, input)),

  get: publicProcedure
    .input(z.object({ id: characterId }))
    .output(characterProfile)
    .query(({ ctx, input }) => getCharacter(ctx, input.id)),

  mine: procedure
    .input(listInput)
    .output(pageOf(characterCard))
    .query(({ ctx, input }) => listMine(ctx, input)),

  slots: procedure.output(slots).query(({ ctx }) => slotsOf(ctx)),

  setActive: procedure
    .input(z.object({ id: characterId, isActive: z.boolean() }))
    .output(z.void())
    .mutation(({ ctx, input }) => setActive(ctx, input)),

  creationQuote: procedure
    .input(z.object({ trpg: z.boolean() }).default({ trpg: false }))
    .output(quoteOutput)
    .query(({ ctx, input }) =>
      quote(ctx, { entryPoint: input.trpg ? 'character-create-trpg' : 'character-create-normal' }),
    ),

  create: procedure
    .input(createInput)
    .output(z.object({ generationId: z.string() }))
    .mutation(({ ctx, input }) => createCharacter(ctx, input)),
});
