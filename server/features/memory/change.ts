import { and, eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { memories } from '#db/schema/memory.ts';
import { lockUser } from '#db/sql.ts';
import { memoryLimits } from '#domain/chat/limits.ts';
import { id, line, text } from '#domain/schemas.ts';
import { textLength } from '#domain/text.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { announceChange } from './chat-job.ts';
import { currentFact, type Memory } from './known.ts';
import { assertMayRemember, ownConversation, ownMemory, ownMessage } from './policy.ts';
import { forgetMessages, unlearnMessage } from './store.ts';

export const addInput = z.object({ conversationId: id, text: line(memoryLimits.fact) });
export const editInput = z.object({ id, text: text(memoryLimits.summary) });
export const pinInput = z.object({ id, pinned: z.boolean() });

function changing(
  ctx: UserContext,
  memoryId: string,
  change: (memory: Memory) => Promise<unknown>,
): Promise<void> {
  return ctx.db.transaction(async () => {
    await lockUser(ctx.db, ctx.user.id);
    const memory = await ownMemory(ctx, memoryId);
    await change(memory);
    await announceChange(ctx, memory.conversationId);
  });
}

export async function addMemory(ctx: UserContext, input: z.output<typeof addInput>): Promise<void> {
  await assertMayRemember(ctx, input.conversationId, input.text);
  await ctx.db.insert(memories).values({ ...input, kind: 'fact', byUser: true, createdAt: ctx.clock.now() });
  await announceChange(ctx, input.conversationId);
}

export function editMemory(ctx: UserContext, input: z.output<typeof editInput>): Promise<void> {
  return changing(ctx, input.id, async ({ kind, conversationId }) => {
    const { max } = memoryLimits[kind];
    if (textLength(input.text) > max)
      throw new AppError('memory.tooLong', { field: 'text', params: { max } });
    await assertMayRemember(ctx, conversationId, input.text);
    await ctx.db.update(memories).set({ text: input.text, byUser: true }).where(eq(memories.id, input.id));
  });
}

export function pinMemory(ctx: UserContext, input: z.output<typeof pinInput>): Promise<void> {
  const { db } = ctx;
  return changing(ctx, input.id, async ({ conversationId, pinned }) => {
    const max = memoryLimits.pinned;
    const others = and(eq(memories.conversationId, conversationId), currentFact, memories.pinned);
    if (input.pinned && !pinned && (await db.$count(memories, others)) >= max)
      throw new AppError('memory.tooManyPinned', { status: 409, params: { max } });
    await db.update(memories).set({ pinned: input.pinned }).where(eq(memories.id, input.id));
  });
}

/** With the facts that it replaced, which would otherwise hold again. */
async function removeFact(ctx: UserContext, fact: Memory): Promise<void> {
  const chain: Memory[] = [];
  for (let found = [fact]; found.length > 0;) {
    chain.push(...found);
    found = await ctx.db
      .select()
      .from(memories)
      .where(
        inArray(
          memories.replacedBy,
          found.map((memory) => memory.id),
        ),
      );
  }
  await ctx.db.delete(memories).where(
    inArray(
      memories.id,
      chain.map((memory) => memory.id),
    ),
  );
  await forgetMessages(
    ctx,
    fact.conversationId,
    chain.flatMap(({ sourceIds }) => sourceIds),
  );
}

async function removeSummary(ctx: UserContext, { conversationId }: Memory): Promise<void> {
  const { db, clock } = ctx;
  const { lastSeq } = await ownConversation(ctx, conversationId);
  await db
    .delete(memories)
    .where(and(eq(memories.conversationId, conversationId), eq(memories.kind, 'summary')));
  await db.insert(memories).values({
    conversationId,
    kind: 'summary',
    text: '',
    fromSeq: 1,
    toSeq: lastSeq,
    createdAt: clock.now(),
  });
}

export function removeMemory(ctx: UserContext, memoryId: string): Promise<void> {
  return changing(ctx, memoryId, (memory) =>
    (memory.kind === 'fact' ? removeFact : removeSummary)(ctx, memory),
  );
}

/** The message stays on screen, and the character no longer knows of it. */
export function forgetMessage(ctx: UserContext, messageId: string): Promise<void> {
  return ctx.db.transaction(async () => {
    await lockUser(ctx.db, ctx.user.id);
    const message = await ownMessage(ctx, messageId);
    await unlearnMessage(ctx, message);
    await forgetMessages(ctx, message.conversationId, [message.id]);
    await announceChange(ctx, message.conversationId);
  });
}
