import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { undoable } from '#server/features/base/index.ts';
import { characterCard, characterId } from '#server/features/characters/index.ts';
import { novelCard } from '#server/features/novels/index.ts';
import { procedureFor, publicProcedure, router } from '#server/platform/trpc.ts';
import { homeOutput, readHome } from './home.ts';
import {
  characterRanking,
  characterRankingInput,
  novelRanking,
  novelRankingInput,
  rankCharacters,
  rankNovels,
} from './rankings.ts';
import {
  listShelves,
  saveShelf,
  shelfInput,
  shelve,
  shelveInput,
  shelvesOutput,
  takeAway,
} from './shelves.ts';
import { similarCharacters, similarNovels } from './similar.ts';
import { setTastes, tastesInput, tastesOf, tastesOutput } from './tastes.ts';

const admin = procedureFor('admin');

export const discoveryRouter = router({
  characterRanking: publicProcedure
    .meta({ description: 'Ranks the public characters by their members.' })
    .input(characterRankingInput)
    .output(characterRanking)
    .query(({ ctx, input }) => rankCharacters(ctx, input)),

  novelRanking: publicProcedure
    .meta({ description: 'Ranks the published novels by their readers and read-through.' })
    .input(novelRankingInput)
    .output(novelRanking)
    .query(({ ctx, input }) => rankNovels(ctx, input)),

  similarCharacters: publicProcedure
    .meta({ description: 'Lists the characters that are most like one.' })
    .input(z.object({ characterId }))
    .output(z.array(characterCard))
    .query(({ ctx, input }) => similarCharacters(ctx, input.characterId)),

  similarNovels: publicProcedure
    .meta({ description: 'Lists the novels that are most like one.' })
    .input(z.object({ novelId: id }))
    .output(z.array(novelCard))
    .query(({ ctx, input }) => similarNovels(ctx, input.novelId)),

  home: publicProcedure.output(homeOutput).query(({ ctx }) => readHome(ctx)),

  tastes: publicProcedure.output(tastesOutput.nullable()).query(({ ctx }) => tastesOf(ctx)),

  setTastes: publicProcedure
    .input(tastesInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setTastes(ctx, input)),

  shelves: admin.output(shelvesOutput).query(({ ctx }) => listShelves(ctx)),

  saveShelf: admin
    .input(shelfInput)
    .output(z.void())
    .mutation(({ ctx, input }) => saveShelf(ctx, input)),

  removeShelf: admin
    .input(z.object({ id }))
    .output(undoable.partial())
    .mutation(({ ctx, input }) => takeAway(ctx, input)),

  shelve: admin
    .input(shelveInput)
    .output(z.void())
    .mutation(({ ctx, input }) => shelve(ctx, input)),

  unshelve: admin
    .input(z.object({ id, workId: id }))
    .output(undoable.partial())
    .mutation(({ ctx, input }) => takeAway(ctx, input)),
});
