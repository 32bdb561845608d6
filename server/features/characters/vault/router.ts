import { z } from 'zod';
import { once, repeatable } from '#server/platform/once.ts';
import { pageOf } from '#server/platform/paging.ts';
import { procedure } from '#server/platform/trpc.ts';
import { listVault, vaultInput } from '../catalogue/list.ts';
import { byId } from '../character.ts';
import { listedCard } from '../views.ts';
import {
  favouriteChoices,
  favouriteChoicesInput,
  favouritesInput,
  listFavouriteChoices,
  listFavourites,
  setFavourites,
} from './favourites.ts';
import { activeInput, setActive, slots, slotsOf } from './slots.ts';
import { deleteCharacter, saveCharacter, setVisibility, visibilityInput } from './standing.ts';
import { createVariation } from './variations.ts';

export const vaultProcedures = {
  mine: procedure
    .meta({ description: 'Lists your own characters.' })
    .input(vaultInput)
    .output(pageOf(listedCard))
    .query(({ ctx, input }) => listVault(ctx, input)),

  slots: procedure.output(slots).query(({ ctx }) => slotsOf(ctx)),

  setActive: procedure
    .meta({ description: 'Puts a character in an active slot, or takes it out.' })
    .input(activeInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setActive(ctx, input)),

  setVisibility: procedure
    .meta({ description: 'Makes a character public, private, or open to anyone with its link.' })
    .input(visibilityInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setVisibility(ctx, input)),

  save: procedure
    .input(byId)
    .output(z.void())
    .mutation(({ ctx, input }) => saveCharacter(ctx, input.id)),

  delete: procedure
    .meta({ description: 'Deletes a character.' })
    .input(byId)
    .output(z.void())
    .mutation(({ ctx, input }) => deleteCharacter(ctx, input.id)),

  createVariation: procedure
    .input(byId.extend(repeatable))
    .output(z.object({ id: z.string(), version: z.number(), isActive: z.boolean() }))
    .mutation(({ ctx, input }) => once(ctx, input, (wanted) => createVariation(ctx, wanted.id))),

  favourites: procedure.output(z.array(listedCard)).query(({ ctx }) => listFavourites(ctx)),

  favouriteChoices: procedure
    .input(favouriteChoicesInput)
    .output(favouriteChoices)
    .query(({ ctx, input }) => listFavouriteChoices(ctx, input)),

  setFavourites: procedure
    .input(favouritesInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setFavourites(ctx, input)),
};
