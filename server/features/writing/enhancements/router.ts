import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { generationStarted } from '#server/features/ai/index.ts';
import { quote, quoteOutput } from '#server/features/billing/index.ts';
import { procedure, router } from '#server/platform/trpc.ts';
import { enhance, enhanceInput } from './enhance.ts';
import { labelWarnings, warnOfLabel } from './label.ts';
import { enhancement, listEnhancements } from './list.ts';
import { enhancementPrice, quoteInput } from './order.ts';

export const enhancementsRouter = router({
  quote: procedure
    .meta({ description: 'Gives the price of rewriting a passage, of a continuation or of ideas.' })
    .input(quoteInput)
    .output(quoteOutput)
    .query(({ ctx, input }) => quote(ctx, enhancementPrice(input))),

  start: procedure
    .meta({
      description: 'Has the model rewrite a passage, continue a text or suggest ideas, as paid long work.',
    })
    .input(enhanceInput)
    .output(generationStarted)
    .mutation(({ ctx, input }) => enhance(ctx, input)),

  warnings: procedure
    .input(z.object({ novelId: id, id: id.optional() }))
    .output(labelWarnings)
    .query(({ ctx, input }) => warnOfLabel(ctx, input)),

  list: procedure
    .input(z.object({ episodeId: id }))
    .output(z.array(enhancement))
    .query(({ ctx, input }) => listEnhancements(ctx, input.episodeId)),
});
