import { z } from 'zod';
import { quote, quoteOutput } from '#server/features/wallet/index.ts';
import { pageOf } from '#server/platform/paging.ts';
import { procedure, publicProcedure, router } from '#server/platform/trpc.ts';
import { characterId } from './character.ts';
import { createCharacter, createInput } from './creation/create.ts';
import { getCharacter } from './get.ts';
import { listCharacters, listInput, listVault, vaultInput } from './catalogue/list.ts';
import { listFavourites } from './vault/favourites.ts';
import { setActive, slots, slotsOf } from './vault/slots.ts';
import { characterProfile, listedCard } from './views.ts';

export const charactersRouter = router({
  list: publicProcedure
    .input(listInput)
    .output(pageOf(listedCard))
    .query(({ ctx, input }) => listCharacters(ctx, input)),

  favourites: procedure.output(z.array(listedCard)).query(({ ctx }) => listFavourites(ctx)),

  get: publicProcedure
    .input(z.object({ id: characterId }))
    .output(characterProfile)
    .query(({ ctx, input }) => getCharacter(ctx, input.id)),

  mine: procedure
    .input(vaultInput)
    .output(pageOf(listedCard))
    .query(({ ctx, input }) => listVault(ctx, input)),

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
