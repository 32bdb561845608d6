import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { conversations } from '#db/schema/chat/chat.ts';
import { lockUser } from '#db/sql.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { line } from '#domain/schemas.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { ownChat } from './conversation.ts';
import { announceChange } from './memory/chat-job.ts';
import { chatInput } from './settings.ts';

/** What is left out stays as it is. */
export const arrangeInput = chatInput.extend({
  title: line(chatLimits.title).optional(),
  isPinned: z.boolean().optional(),
  isArchived: z.boolean().optional(),
  /** The chat that was the main one gives way. */
  isMain: z.literal(true).optional(),
});

/** Archiving a chat unpins it, and pinning one takes it out of the archive. */
export function arrangeChat(
  ctx: UserContext,
  { chatId, ...wish }: z.output<typeof arrangeInput>,
): Promise<void> {
  const { db, user } = ctx;
  const isOwn = eq(conversations.userId, user.id);
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const chat = await ownChat(ctx, chatId);
    const isArchived = wish.isArchived ?? (chat.isArchived && !wish.isPinned);
    const isPinned = !isArchived && (wish.isPinned ?? chat.isPinned);
    const max = chatLimits.pinned;
    if (
      isPinned &&
      !chat.isPinned &&
      (await db.$count(conversations, and(isOwn, conversations.isPinned))) >= max
    )
      throw new AppError('chat.tooManyPinned', { status: 409, params: { max } });
    if (wish.isMain) {
      if (!chat.characterId) throw new AppError('chat.groupNotMain', { field: 'isMain' });
      await db
        .update(conversations)
        .set({ isMain: false })
        .where(and(isOwn, eq(conversations.characterId, chat.characterId), conversations.isMain));
    }
    await db
      .update(conversations)
      .set({ ...wish, isPinned, isArchived, isListed: true })
      .where(eq(conversations.id, chat.id));
    await announceChange(ctx, chat.id);
  });
}
