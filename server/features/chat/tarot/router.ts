import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { procedure, router } from '#server/platform/trpc.ts';
import { drawCards, drawInput, drawView, ownDraw, toDrawView } from './draw.ts';
import { readCards, readInput } from './read.ts';

export const tarotRouter = router({
  draw: procedure
    .input(drawInput)
    .output(drawView)
    .mutation(({ ctx, input }) => drawCards(ctx, input)),

  get: procedure
    .input(z.object({ id }))
    .output(drawView)
    .query(async ({ ctx, input }) => toDrawView(ctx, await ownDraw(ctx, input.id))),

  read: procedure
    .input(readInput)
    .output(drawView)
    .mutation(({ ctx, input }) => readCards(ctx, input)),
});
