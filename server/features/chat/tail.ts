import { and, desc, eq, ne, sql } from 'drizzle-orm';
import { prepared, type Slots } from '#db/prepared.ts';
import { messages } from '#db/schema/chat/chat.ts';
import { only } from '#db/sql.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { castOf } from './cast.ts';
import { ownChat, userNameIn } from './conversation.ts';
import { indexMessage, unlearnMessage } from './memory/store.ts';
import { applyChanges, takeBackChanges } from './meters/store.ts';
import type { Message } from './views.ts';

// Call what writes here with the user's lock.

const readLast = prepared((db, { conversationId }: Slots<'conversationId'>) =>
  db
    .select()
    .from(messages)
    .where(and(eq(messages.conversationId, conversationId), sql`${messages.shown}`))
    .orderBy(desc(messages.seq))
    .limit(1),
);

export async function lastMessage({ db }: UserContext, conversationId: string): Promise<Message | undefined> {
  return (await readLast(db, { conversationId }))[0];
}

const readVariants = prepared((db, { conversationId, seq }: Slots<'conversationId' | 'seq'>) =>
  db
    .select()
    .from(messages)
    .where(and(eq(messages.conversationId, conversationId), eq(messages.seq, seq)))
    .orderBy(messages.variant),
);

/** A message and its alternatives, oldest first. */
export function variantsOf({ db }: UserContext, { conversationId, seq }: Message): Promise<Message[]> {
  return readVariants(db, { conversationId, seq });
}

export async function speakerNameOf(
  ctx: UserContext,
  { speakerId, conversationId }: Message,
): Promise<string> {
  const chat = await ownChat(ctx, conversationId);
  if (!speakerId) return userNameIn(ctx, chat);
  return only((await castOf(ctx, chat)).filter(({ character }) => character.id === speakerId)).character.name;
}

/** Undoes all that a message did to the meters and the memory. */
export async function takeBack(ctx: UserContext, message: Message): Promise<void> {
  await takeBackChanges(ctx, message);
  await unlearnMessage(ctx, message);
}

/** Makes way for one of the reply's alternatives. Those that failed are not worth keeping. */
export async function putAside(ctx: UserContext, reply: Message): Promise<void> {
  const place = and(eq(messages.conversationId, reply.conversationId), eq(messages.seq, reply.seq));
  await ctx.db.delete(messages).where(and(place, ne(messages.status, 'done')));
  if (reply.status !== 'done') return;
  await takeBack(ctx, reply);
  await ctx.db.update(messages).set({ shown: false, unread: false }).where(eq(messages.id, reply.id));
}

export async function bringForward(ctx: UserContext, reply: Message): Promise<void> {
  await ctx.db
    .update(messages)
    .set({ shown: true, unread: !reply.forgotten })
    .where(eq(messages.id, reply.id));
  await indexMessage(ctx, reply, await speakerNameOf(ctx, reply));
  await applyChanges(ctx, reply);
}

/** After a regeneration that came to no whole reply, shows the one that it was to replace. */
export async function restoreReplaced(ctx: UserContext, replyId: string): Promise<void> {
  const itself = eq(messages.id, replyId);
  const [attempt] = await ctx.db.select().from(messages).where(and(itself, messages.shown));
  if (!attempt || attempt.replacesVariant === null) return;
  const replaced = (await variantsOf(ctx, attempt)).find(
    ({ variant }) => variant === attempt.replacesVariant,
  );
  if (!replaced) return;
  if (attempt.status === 'done') await putAside(ctx, attempt);
  else await ctx.db.update(messages).set({ shown: false }).where(itself);
  await bringForward(ctx, replaced);
}

export function assertNotWriting(last: Message | undefined): void {
  if (last?.status === 'pending' && last.holdId) throw new AppError('chat.replyPending', { status: 409 });
}

/**
 * Readies the chat for a new message. A failed reply goes, and so does a free remark that is still being written.
 * Returns whether anything went.
 */
export async function clearTail(ctx: UserContext, conversationId: string): Promise<boolean> {
  const last = await lastMessage(ctx, conversationId);
  if (!last || last.status === 'done') return false;
  assertNotWriting(last);
  await putAside(ctx, last);
  const earlier = (await variantsOf(ctx, last)).at(-1);
  if (earlier) await bringForward(ctx, earlier);
  return true;
}
