import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { quote, quoteOutput } from '#server/features/billing/index.ts';
import { failingAs } from '#server/features/novels/index.ts';
import { textOffset } from '#server/platform/text-streams.ts';
import { procedure, router } from '#server/platform/trpc.ts';
import { linesInput, linesPage, listLines } from './chat-lines.ts';
import { followWriting, getWriting, listWritings, writing } from './read.ts';
import { episodePrice, episodeStarted, startEpisode, startInput } from './start.ts';

export const aiEpisodesRouter = router({
  quote: procedure.output(quoteOutput).query(({ ctx }) => quote(ctx, episodePrice)),

  start: procedure
    .meta({ description: 'Has the model write an episode, as paid long work.' })
    .input(startInput)
    .output(episodeStarted)
    .mutation(({ ctx, input }) => failingAs(ctx, 'aiEpisodes.addFailed', startEpisode(ctx, input))),

  get: procedure
    .input(z.object({ id }))
    .output(writing)
    .query(({ ctx, input }) => getWriting(ctx, input.id)),

  list: procedure
    .input(z.object({ episodeId: id }))
    .output(z.array(writing))
    .query(({ ctx, input }) => listWritings(ctx, input.episodeId)),

  follow: procedure
    .input(z.object({ id, offset: textOffset }))
    .subscription(({ ctx, input, signal }) => followWriting(ctx, input, signal)),

  chatLines: procedure
    .input(linesInput)
    .output(linesPage)
    .query(({ ctx, input }) => listLines(ctx, input)),
});
