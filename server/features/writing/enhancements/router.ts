import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { generationStarted } from '#server/features/ai/index.ts';
import { quote, quoteOutput } from '#server/features/billing/index.ts';
import { procedure, router } from '#server/platform/trpc.ts';
import { enhance, enhanceInput, enhancementPrice, quoteInput } from './enhance.ts';
import { enhancement, listEnhancements } from './list.ts';

export const enhancementsRouter = router({
  quote: procedure
    .meta({ description: 'Gives the price of polishing a passage.' })
    .input(quoteInput)
    .output(quoteOutput)
    .query(({ ctx, input }) => quote(ctx, enhancementPrice(input?.passage))),

  start: procedure
    .meta({ description: 'Has the model polish a passage, as paid long work.' })
    .input(enhanceInput)
    .output(generationStarted)
    .mutation(({ ctx, input }) => enhance(ctx, input)),

  list: procedure
    .input(z.object({ episodeId: id }))
    .output(z.array(enhancement))
    .query(({ ctx, input }) => listEnhancements(ctx, input.episodeId)),
});
