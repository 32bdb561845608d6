import { z } from 'zod';
import { id, line } from '#domain/schemas.ts';
import { procedure, router } from '#server/platform/trpc.ts';
import { awaitGeneration, generationStatus, unfinishedGenerations } from './status.ts';
import { dismiss } from './subjects.ts';

export const generationsRouter = router({
  get: procedure
    .meta({ description: 'Gives the state of long work, and can wait for its end.' })
    .input(z.object({ id, waitSeconds: z.int().min(0).max(50).default(0) }))
    .output(generationStatus)
    .query(({ ctx, input }) => awaitGeneration(ctx, input.id, input.waitSeconds)),

  dismiss: procedure
    .input(z.object({ id, isDismissed: z.boolean().default(true) }))
    .output(z.void())
    .mutation(({ ctx, input }) => dismiss(ctx, input.id, input.isDismissed)),

  unfinished: procedure
    .input(z.object({ kind: line({ max: 40 }) }))
    .output(z.array(generationStatus))
    .query(({ ctx, input }) => unfinishedGenerations(ctx, input.kind)),
});
