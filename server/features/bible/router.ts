import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { generationStarted } from '#server/features/ai/index.ts';
import { undoable } from '#server/features/base/index.ts';
import { once, repeatable } from '#server/platform/once.ts';
import { procedure, router } from '#server/platform/trpc.ts';
import { backfillInput, startBackfill } from './backfill.ts';
import { browse, browseInput, subjectPage } from './browse.ts';
import { checkInput, startCheck } from './check.ts';
import { addEntry, addInput, editEntry, editInput, removeEntry } from './edit.ts';
import { bibleStatus, readStatus, statusInput } from './status.ts';
import { updateEpisode } from './update.ts';

export const bibleRouter = router({
  status: procedure
    .input(statusInput)
    .output(bibleStatus)
    .query(({ ctx, input }) => readStatus(ctx, input)),

  browse: procedure
    .input(browseInput)
    .output(subjectPage)
    .query(({ ctx, input }) => browse(ctx, input)),

  add: procedure
    .input(addInput.extend(repeatable))
    .output(z.object({ id: z.string() }))
    .mutation(({ ctx, input }) => once(ctx, input, (wanted) => addEntry(ctx, wanted))),

  edit: procedure
    .input(editInput)
    .output(z.void())
    .mutation(({ ctx, input }) => editEntry(ctx, input)),

  remove: procedure
    .input(z.object({ id }))
    .output(undoable)
    .mutation(({ ctx, input }) => removeEntry(ctx, input.id)),

  /** Has the model read one episode, as one of the day's free calls. */
  update: procedure
    .input(z.object({ episodeId: id }))
    .output(z.void())
    .mutation(({ ctx, input }) => updateEpisode(ctx, input.episodeId)),

  backfill: procedure
    .input(backfillInput)
    .output(generationStarted)
    .mutation(({ ctx, input }) => startBackfill(ctx, input)),

  /** Checks the episode's saved draft. `status` has the result. */
  check: procedure
    .input(checkInput)
    .output(generationStarted)
    .mutation(({ ctx, input }) => startCheck(ctx, input)),
});
