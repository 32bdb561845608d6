import { and, desc, eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { characters } from '#db/schema/characters.ts';
import { conversations, messages } from '#db/schema/chat.ts';
import { timestamp } from '#domain/schemas.ts';
import { truncate } from '#domain/text.ts';
import { localised, portraitOf, publicIdOf, visibleTo } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { olderThan, toPage, type Page } from '#server/platform/paging.ts';

export const chatSummary = z.object({
  id: z.string(),
  characterId: z.string(),
  name: z.string(),
  portrait: z.string().nullable(),
  preview: z.string(),
  lastMessageAt: timestamp,
});

const pageSize = 30;
const previewLength = 80;

/** The last spoken line, without narration when there is any speech. */
function previewOf(text: string): string {
  const speech = text.replace(/\*[^*]*\*/g, ' ').trim() || text.replaceAll('*', '');
  return truncate(speech.replace(/\s+/g, ' '), previewLength);
}

export async function listChats(
  { db, user, locale }: UserContext,
  cursor: string | undefined,
): Promise<Page<z.input<typeof chatSummary>>> {
  const last = db
    .select({ text: messages.text })
    .from(messages)
    .where(and(eq(messages.conversationId, conversations.id), eq(messages.status, 'done')))
    .orderBy(desc(messages.seq))
    .limit(1)
    .as('last');
  const rows = await db
    .select({
      chat: conversations,
      character: characters,
      text: last.text,
      visible: visibleTo(user).mapWith(Boolean),
    })
    .from(conversations)
    .innerJoin(characters, eq(characters.id, conversations.characterId))
    .leftJoinLateral(last, sql`true`)
    .where(
      and(
        eq(conversations.userId, user.id),
        olderThan(cursor, conversations.lastMessageAt, conversations.id),
      ),
    )
    .orderBy(desc(conversations.lastMessageAt), desc(conversations.id))
    .limit(pageSize + 1);

  const summaries = rows.map(({ chat, character, text, visible }) => ({
    id: chat.id,
    characterId: publicIdOf(character),
    name: localised(character, locale).name,
    portrait: visible ? portraitOf(character) : null,
    preview: previewOf(text ?? ''),
    lastMessageAt: chat.lastMessageAt,
  }));
  return toPage(summaries, pageSize, (summary) => [summary.lastMessageAt, summary.id]);
}
