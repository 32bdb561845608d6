import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { generationStarted } from '#server/features/ai/index.ts';
import { quote, quoteOutput } from '#server/features/billing/index.ts';
import { once, repeatable } from '#server/platform/once.ts';
import { procedure, router } from '#server/platform/trpc.ts';
import { drawIllustration, drawInput, illustrationPrice } from './draw.ts';
import {
  appendIllustration,
  appendInput,
  chooseCover,
  gallery,
  galleryInput,
  readGallery,
} from './gallery.ts';
import { referenceEpisode, referenceEpisodes } from './references.ts';

export const illustrationsRouter = router({
  quote: procedure.output(quoteOutput).query(({ ctx }) => quote(ctx, illustrationPrice)),

  references: procedure
    .input(z.object({ novelId: id }))
    .output(z.array(referenceEpisode))
    .query(({ ctx, input }) => referenceEpisodes(ctx, input.novelId)),

  draw: procedure
    .meta({ description: 'Has a cover or an illustration drawn, as paid long work.' })
    .input(drawInput)
    .output(generationStarted)
    .mutation(({ ctx, input }) => drawIllustration(ctx, input)),

  gallery: procedure
    .input(galleryInput)
    .output(gallery)
    .query(({ ctx, input }) => readGallery(ctx, input)),

  append: procedure
    .input(appendInput.extend(repeatable))
    .output(z.void())
    .mutation(({ ctx, input }) => once(ctx, input, (wanted) => appendIllustration(ctx, wanted))),

  setCover: procedure
    .input(z.object({ id }))
    .output(z.void())
    .mutation(({ ctx, input }) => chooseCover(ctx, input.id)),
});
