import { eq, inArray } from 'drizzle-orm';
import { conversations, messages } from '#db/schema/chat/chat.ts';
import { lockUser } from '#db/sql.ts';
import { defineReindexing } from '#server/features/ai/index.ts';

export const reindexMessages = defineReindexing({
  name: 'reindex-messages',
  scopes: conversations.id,
  async lock({ db }, id) {
    const [chat] = await db
      .select({ userId: conversations.userId })
      .from(conversations)
      .where(eq(conversations.id, id));
    if (chat) await lockUser(db, chat.userId);
  },
  textsOf: ({ db }, ids) =>
    db.select({ id: messages.id, text: messages.text }).from(messages).where(inArray(messages.id, ids)),
});
