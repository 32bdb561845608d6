import { z } from 'zod';
import { roomMessageLimits } from '#domain/community/limits.ts';
import { id, text } from '#domain/schemas.ts';
import { undoable } from '#server/features/base/index.ts';
import { AppError } from '#server/platform/errors.ts';
import { procedureFor, router } from '#server/platform/trpc.ts';
import { markRoomSeen, mayEnter, post, readRoom, removeMessage, room } from './room.ts';

const author = procedureFor('author').use(async ({ ctx, next }) => {
  if (!(await mayEnter(ctx))) throw new AppError('authorRoom.publishFirst', { status: 403 });
  return next();
});

export const authorRoomRouter = router({
  read: author
    .input(z.object({ before: z.int().min(1).optional() }).default({}))
    .output(room)
    .query(({ ctx, input }) => readRoom(ctx, input.before)),

  markSeen: author.output(z.void()).mutation(({ ctx }) => markRoomSeen(ctx)),

  post: author
    .input(z.object({ id, message: text(roomMessageLimits) }))
    .output(z.void())
    .mutation(({ ctx, input }) => post(ctx, input)),

  remove: author
    .input(z.object({ id }))
    .output(undoable.partial())
    .mutation(({ ctx, input }) => removeMessage(ctx, input.id)),
});
