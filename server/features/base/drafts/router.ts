import { z } from 'zod';
import { procedure, publicProcedure, router, takesLongText } from '#server/platform/trpc.ts';
import { undoable } from '../undo/undo.ts';
import {
  claimDraft,
  discardDraft,
  draft,
  draftKey,
  getDraft,
  listDrafts,
  saveDraft,
  saveInput,
  saveResult,
} from './drafts.ts';

export const draftsRouter = router({
  get: publicProcedure
    .input(z.object({ key: draftKey }))
    .output(draft)
    .query(({ ctx, input }) => getDraft(ctx, input.key)),

  list: procedure
    .input(z.object({ kind: z.enum(['character', 'novel']) }))
    .output(z.array(draft))
    .query(({ ctx, input }) => listDrafts(ctx, input.kind)),

  save: publicProcedure
    .meta(takesLongText)
    .input(saveInput)
    .output(saveResult)
    .mutation(({ ctx, input }) => saveDraft(ctx, input)),

  discard: procedure
    .input(z.object({ key: draftKey }))
    .output(undoable)
    .mutation(({ ctx, input }) => discardDraft(ctx, input.key)),

  claim: procedure.output(z.object({ moved: z.number() })).mutation(({ ctx }) => claimDraft(ctx)),
});
