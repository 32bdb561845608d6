import { announceChange, defineChatJob } from './chat-job.ts';
import { noteFacts } from './note-facts.ts';
import { summarise } from './summarise.ts';

export const digestChat = defineChatJob('digest-chat', async (ctx, conversationId) => {
  for (const step of [noteFacts, summarise])
    if (await step(ctx, conversationId)) await announceChange(ctx, conversationId);
});
