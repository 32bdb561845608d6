import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { once, repeatable } from '#server/platform/once.ts';
import { procedure, publicProcedure, router } from '#server/platform/trpc.ts';
import { listComments, listInput, listOutput } from './list.ts';
import {
  deleteComment,
  editComment,
  editInput,
  likeComment,
  likeInput,
  pinComment,
  pinInput,
  postComment,
  postInput,
} from './write.ts';

export const commentsRouter = router({
  list: publicProcedure
    .meta({ description: 'Lists the comments on a character, a novel, an episode or a paragraph.' })
    .input(listInput)
    .output(listOutput)
    .query(({ ctx, input }) => listComments(ctx, input)),

  post: procedure
    .meta({ description: 'Posts a comment or a reply.' })
    .input(postInput.extend(repeatable))
    .output(z.object({ id: z.string() }))
    .mutation(({ ctx, input }) => once(ctx, input, (wanted) => postComment(ctx, wanted))),

  edit: procedure
    .meta({ description: 'Changes your comment.' })
    .input(editInput)
    .output(z.void())
    .mutation(({ ctx, input }) => editComment(ctx, input)),

  delete: procedure
    .meta({ description: 'Deletes your comment, or one on your work.' })
    .input(z.object({ commentId: id }))
    .output(z.void())
    .mutation(({ ctx, input }) => deleteComment(ctx, input.commentId)),

  like: procedure
    .meta({ description: 'Likes a comment, or takes that back.' })
    .input(likeInput)
    .output(z.void())
    .mutation(({ ctx, input }) => likeComment(ctx, input)),

  pin: procedure
    .meta({ description: 'Pins a comment on your work, or unpins it.' })
    .input(pinInput)
    .output(z.void())
    .mutation(({ ctx, input }) => pinComment(ctx, input)),
});
