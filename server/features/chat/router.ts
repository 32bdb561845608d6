import { z } from 'zod';
import { cursor, pageOf } from '#server/platform/paging.ts';
import { procedure, router } from '#server/platform/trpc.ts';
import { followInput, followReply } from './follow.ts';
import { chatSummary, listChats } from './list.ts';
import { chatView, openChat, openInput } from './open.ts';
import { retryInput, retryReply, sendInput, sendMessage, turn } from './send.ts';
import { startChat, startInput } from './start.ts';
import { messageView } from './views.ts';

export const chatRouter = router({
  list: procedure
    .input(z.object({ cursor: cursor.optional() }).default({}))
    .output(pageOf(chatSummary))
    .query(({ ctx, input }) => listChats(ctx, input.cursor)),

  open: procedure
    .input(openInput)
    .output(chatView)
    .query(({ ctx, input }) => openChat(ctx, input)),

  start: procedure
    .input(startInput)
    .output(z.object({ charged: z.boolean() }))
    .mutation(({ ctx, input }) => startChat(ctx, input)),

  send: procedure
    .input(sendInput)
    .output(turn)
    .mutation(({ ctx, input }) => sendMessage(ctx, input)),

  retry: procedure
    .input(retryInput)
    .output(messageView)
    .mutation(({ ctx, input }) => retryReply(ctx, input)),

  follow: procedure
    .input(followInput)
    .subscription(({ ctx, input, signal }) => followReply(ctx, input, signal)),
});
