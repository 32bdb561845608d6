import { z } from 'zod';
import { pageOf } from '#server/platform/paging.ts';
import { publicProcedure, router } from '#server/platform/trpc.ts';
import { listCharacters, listInput } from './catalogue/list.ts';
import { byId } from './character.ts';
import { creationProcedures } from './creation/router.ts';
import { editingProcedures } from './editing/router.ts';
import { characterPage, getCharacter, wasDeleted } from './get.ts';
import { portraitProcedures } from './portraits/router.ts';
import { vaultProcedures } from './vault/router.ts';
import { listedCard } from './views.ts';

export const charactersRouter = router({
  list: publicProcedure
    .meta({ description: 'Browses and searches the public characters.' })
    .input(listInput)
    .output(pageOf(listedCard))
    .query(({ ctx, input }) => listCharacters(ctx, input)),

  get: publicProcedure
    .meta({ description: 'Gives a character and its sheet.' })
    .input(byId)
    .output(characterPage)
    .query(({ ctx, input }) => getCharacter(ctx, input.id)),

  wasDeleted: publicProcedure
    .input(byId)
    .output(z.boolean())
    .query(({ ctx, input }) => wasDeleted(ctx, input.id)),

  ...creationProcedures,
  ...editingProcedures,
  ...portraitProcedures,
  ...vaultProcedures,
});
