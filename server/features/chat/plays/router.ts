import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { procedure, publicProcedure, router } from '#server/platform/trpc.ts';
import { enteredSession } from '../groups/session.ts';
import { enterPlay, offerAt, playOffer } from './enter.ts';
import { getPlay, listInput, listPlays, playList, playSettings, saveInput, savePlay } from './studio.ts';

const atEpisode = z.object({ episodeId: id });

export const playsRouter = router({
  offer: publicProcedure
    .input(atEpisode)
    .output(playOffer)
    .query(({ ctx, input }) => offerAt(ctx, input.episodeId)),

  /** The id is a group's, which the procedures of `groups` and `chat` take. */
  enter: procedure
    .input(atEpisode)
    .output(enteredSession)
    .mutation(({ ctx, input }) => enterPlay(ctx, input.episodeId)),

  get: procedure
    .input(atEpisode)
    .output(playSettings)
    .query(({ ctx, input }) => getPlay(ctx, input.episodeId)),

  save: procedure
    .input(saveInput)
    .output(z.void())
    .mutation(({ ctx, input }) => savePlay(ctx, input)),

  list: procedure
    .input(listInput)
    .output(playList)
    .query(({ ctx, input }) => listPlays(ctx, input)),
});
