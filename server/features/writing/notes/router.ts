import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { generationStarted } from '#server/features/ai/index.ts';
import { undoable } from '#server/features/base/index.ts';
import { quote, quoteOutput } from '#server/features/billing/index.ts';
import { ownNovel } from '#server/features/novels/index.ts';
import { procedure, router } from '#server/platform/trpc.ts';
import { learnInput, learnStyle, sampleOf, stylePrice } from '../styles/learn.ts';
import { addBeat, beatInput, ownStyles, saveInput, saveNotes } from './notes.ts';
import { outlinePrice, planInput, planOutline } from './outline.ts';
import { decide, decideInput, notesView, readNotes } from './proposals.ts';

const ofNovel = z.object({ novelId: id });

export const partnerRouter = router({
  notes: procedure
    .input(ofNovel)
    .output(notesView)
    .query(({ ctx, input }) => readNotes(ctx, input.novelId)),

  styles: procedure.output(z.record(z.string(), z.string())).query(({ ctx }) => ownStyles(ctx)),

  /** With too little to learn from, a style has no price. */
  quotes: procedure
    .input(ofNovel)
    .output(z.object({ outline: quoteOutput, style: quoteOutput.nullable() }))
    .query(async ({ ctx, input }) => {
      const sample = await sampleOf(ctx, await ownNovel(ctx, input.novelId));
      return {
        outline: await quote(ctx, outlinePrice()),
        style: sample ? await quote(ctx, stylePrice(sample)) : null,
      };
    }),

  save: procedure
    .input(saveInput)
    .output(z.void())
    .mutation(({ ctx, input }) => saveNotes(ctx, input)),

  addBeat: procedure
    .input(beatInput)
    .output(undoable)
    .mutation(({ ctx, input }) => addBeat(ctx, input)),

  planOutline: procedure
    .input(planInput)
    .output(generationStarted)
    .mutation(({ ctx, input }) => planOutline(ctx, input)),

  learnStyle: procedure
    .input(learnInput)
    .output(generationStarted)
    .mutation(({ ctx, input }) => learnStyle(ctx, input)),

  decide: procedure
    .input(decideInput)
    .output(undoable)
    .mutation(({ ctx, input }) => decide(ctx, input)),
});
