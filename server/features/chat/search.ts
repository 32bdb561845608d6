import { and, eq, ne, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { messages } from '#db/schema/chat/chat.ts';
import { typedPattern } from '#domain/base/search/typing.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { line } from '#domain/schemas.ts';
import type { UserContext } from '#server/platform/context.ts';
import { keyset, pageOf } from '#server/platform/paging.ts';
import { ownChat } from './conversation.ts';
import { chatInput } from './settings.ts';
import { messageView, toMessageView } from './views.ts';

export const searchInput = chatInput.extend({
  query: line(chatLimits.query),
  cursor: z
    .string()
    .regex(/^\d{1,15}$/)
    .optional(),
});

export const searchResults = pageOf(messageView);

const pageSize = 30;

/** The messages that hold every typed word, newest first. When none does, the words may be unfinished or in the other kana. */
export async function searchChat(
  ctx: UserContext,
  input: z.output<typeof searchInput>,
): Promise<z.input<typeof searchResults>> {
  const { id } = await ownChat(ctx, input.chatId);
  const page = keyset([messages.seq], { cursor: input.cursor, size: pageSize });
  const find = (matches: SQL[]): Promise<(typeof messages.$inferSelect)[]> =>
    ctx.db
      .select()
      .from(messages)
      .where(
        and(
          eq(messages.conversationId, id),
          messages.shown,
          eq(messages.status, 'done'),
          ne(messages.kind, 'change'),
          page.where,
          ...matches,
        ),
      )
      .orderBy(...page.order)
      .limit(page.limit);
  const words = input.query.split(' ');
  let rows = await find(words.map((word) => sql`strpos(lower(${messages.text}), lower(${word})) > 0`));
  if (rows.length === 0)
    rows = await find(words.map((word) => sql`${messages.text} ~* ${typedPattern(word)}`));
  return page.of(
    rows.map((message) => toMessageView(message, ctx.locale)),
    ({ seq }) => [seq],
  );
}
