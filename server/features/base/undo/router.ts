import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { procedure, router } from '#server/platform/trpc.ts';
import { applyUndo } from './undo.ts';

export const undoRouter = router({
  /** Takes back the deletion that returned this id, once, within ten minutes. */
  restore: procedure
    .input(z.object({ undoId: id }))
    .output(z.void())
    .mutation(({ ctx, input }) => applyUndo(ctx, input.undoId)),
});
