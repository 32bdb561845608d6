import { eq, inArray } from 'drizzle-orm';
import { conversations } from '#db/schema/chat/chat.ts';
import { memories } from '#db/schema/chat/memory.ts';
import type { UserContext } from '#server/platform/context.ts';
import { announceChange } from '../chat-job.ts';
import type { Memory } from '../known.ts';
import { recordLoss, type Loss } from '../loss.ts';
import { markForgotten } from '../store.ts';
import { planForgetting, type Traces } from './plan.ts';

function isEmpty({ messages, pendingIds, notes, own, inStory }: Traces): boolean {
  return !inStory && messages.length + pendingIds.length + notes.length + own.length === 0;
}

async function erase(
  ctx: UserContext,
  { chat, messages, pendingIds, notes, own, inStory }: Traces,
): Promise<void> {
  const { db } = ctx;
  await db.delete(memories).where(
    inArray(
      memories.id,
      notes.map(({ id }) => id),
    ),
  );
  for (const { memory, sentences } of own)
    await db
      .update(memories)
      .set({ withheld: [...memory.withheld, ...sentences] })
      .where(eq(memories.id, memory.id));
  await markForgotten(ctx, chat.id, [...new Set([...messages.map(({ id }) => id), ...pendingIds])]);
  if (inStory) await db.update(conversations).set({ story: null }).where(eq(conversations.id, chat.id));
  await announceChange(ctx, chat.id);
}

/** Takes a fact's value out of every chat that holds it. With no correction, the fact goes too. Call it with the user's lock. */
export async function forgetFact(ctx: UserContext, fact: Memory, correction?: string): Promise<Loss[]> {
  const plan = await planForgetting(ctx, fact, correction);
  if (correction === undefined) plan[0]?.notes.push(fact);
  const losses: Loss[] = [];
  for (const traces of plan)
    if (!isEmpty(traces)) losses.push(await recordLoss(ctx, traces.chat.id, () => erase(ctx, traces)));
  return losses;
}
