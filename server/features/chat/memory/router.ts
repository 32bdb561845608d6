import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { undoable } from '#server/features/base/index.ts';
import { once, repeatable } from '#server/platform/once.ts';
import { procedure, router } from '#server/platform/trpc.ts';
import {
  addInput,
  addMemory,
  editInput,
  editMemory,
  forgetMessage,
  pinInput,
  pinMemory,
  removeMemory,
} from './change.ts';
import { forgettingView, previewForgetting, previewInput } from './forgetting/preview.ts';
import { listInput, listMemories, memoryList, recalledFor, recalledView } from './read.ts';

export const memoryRouter = router({
  list: procedure
    .meta({ description: 'Lists what a character remembers of you.' })
    .input(listInput)
    .output(memoryList)
    .query(({ ctx, input }) => listMemories(ctx, input)),

  recalled: procedure
    .input(z.object({ replyId: id }))
    .output(recalledView)
    .query(({ ctx, input }) => recalledFor(ctx, input.replyId)),

  preview: procedure
    .input(previewInput)
    .output(forgettingView)
    .query(({ ctx, input }) => previewForgetting(ctx, input)),

  add: procedure
    .meta({ description: 'Adds a memory.' })
    .input(addInput.extend(repeatable))
    .output(z.void())
    .mutation(({ ctx, input }) => once(ctx, input, (wanted) => addMemory(ctx, wanted))),

  edit: procedure
    .meta({ description: 'Corrects a memory.' })
    .input(editInput)
    .output(undoable)
    .mutation(({ ctx, input }) => editMemory(ctx, input)),

  pin: procedure
    .meta({ description: 'Keeps a memory in every prompt, or lets it go.' })
    .input(pinInput)
    .output(z.void())
    .mutation(({ ctx, input }) => pinMemory(ctx, input)),

  remove: procedure
    .meta({ description: 'Makes a character forget a memory.' })
    .input(z.object({ id }))
    .output(undoable)
    .mutation(({ ctx, input }) => removeMemory(ctx, input.id)),

  forgetMessage: procedure
    .input(z.object({ messageId: id }))
    .output(undoable)
    .mutation(({ ctx, input }) => forgetMessage(ctx, input.messageId)),
});
