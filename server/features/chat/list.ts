import { and, desc, eq, inArray, not, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { conversations, groupMembers, messages } from '#db/schema/chat/chat.ts';
import { episodes } from '#db/schema/novels/novels.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { speechOf } from '#domain/chat/narration.ts';
import { chatKinds } from '#domain/chat/vocabulary.ts';
import { timestamp } from '#domain/schemas.ts';
import { truncate } from '#domain/text.ts';
import { characterId, publicIdOf } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { cursor, keyset, type Page } from '#server/platform/paging.ts';
import { castOf, titleOf } from './cast.ts';
import { describePartner, partnerView } from './open.ts';
import { findPartners, type Conversation } from './partner.ts';
import type { Message } from './views.ts';

export const listInput = z
  .object({
    cursor: cursor.optional(),
    kind: z.enum(chatKinds).optional(),
    /** Lists every one-to-one chat with this character, archived or not. */
    characterId: characterId.optional(),
    /** Lists the archive in place of the other chats. */
    archived: z.boolean().optional(),
  })
  .default({});

export const chatSummary = z.object({
  id: z.string(),
  /** Null for a group. */
  characterId: z.string().nullable(),
  name: z.string(),
  /** The member's own name for it, which `name` includes. */
  title: z.string(),
  isMain: z.boolean(),
  isPinned: z.boolean(),
  isArchived: z.boolean(),
  /** Where a novel's chat stands in its story. */
  episodeNumber: z.number().nullable(),
  episodeLabel: z.string().nullable(),
  faces: z.array(partnerView.pick({ name: true, portrait: true })),
  preview: z.string(),
  /** A reply is being written. */
  typing: z.boolean(),
  lastMessageAt: timestamp,
});

interface Row {
  chat: Conversation;
  text: string | null;
  status: Message['status'] | null;
  episodeNumber: number | null;
  episodeLabel: string | null;
}

const pageSize = 30;
const previewLength = 80;

/** The latest first, with the pinned chats at the top of the first page. */
export async function listChats(
  ctx: UserContext,
  input: z.output<typeof listInput>,
): Promise<Page<z.input<typeof chatSummary>>> {
  const { db, user } = ctx;
  const last = db
    .select({ text: messages.text, status: messages.status })
    .from(messages)
    .where(
      and(
        eq(messages.conversationId, conversations.id),
        sql`${messages.shown} and ${messages.status} <> 'failed' and ${messages.kind} not in ('change', 'withheld')`,
      ),
    )
    .orderBy(desc(messages.seq))
    .limit(1)
    .as('last');
  const page = keyset([conversations.lastMessageAt, conversations.id], {
    cursor: input.cursor,
    size: pageSize,
  });
  const archived = input.archived ?? (input.characterId ? undefined : false);
  const read = (where: SQL | undefined, limit: number): Promise<Row[]> =>
    db
      .select({
        chat: conversations,
        text: last.text,
        status: last.status,
        episodeNumber: episodes.number,
        episodeLabel: episodes.label,
      })
      .from(conversations)
      .leftJoin(episodes, eq(episodes.id, conversations.episodeId))
      .leftJoinLateral(last, sql`true`)
      .where(
        and(
          eq(conversations.userId, user.id),
          input.characterId ? eq(conversations.characterId, input.characterId) : conversations.isListed,
          archived === undefined ? undefined : eq(conversations.isArchived, archived),
          input.kind && eq(conversations.kind, input.kind),
          where,
        ),
      )
      .orderBy(...page.order)
      .limit(limit);
  const [pinned, others] = await Promise.all([
    input.cursor ? [] : read(eq(conversations.isPinned, true), chatLimits.pinned),
    read(and(not(conversations.isPinned), page.where), page.limit),
  ]);
  const { items, nextCursor } = page.of(others, ({ chat }) => [chat.lastMessageAt, chat.id]);
  const rows = [...pinned, ...items];
  const members = await db
    .select()
    .from(groupMembers)
    .where(
      inArray(
        groupMembers.conversationId,
        rows.map(({ chat }) => chat.id),
      ),
    )
    .orderBy(groupMembers.position);
  const seats = [
    ...rows.flatMap(({ chat }) =>
      chat.characterId ? [{ conversationId: chat.id, characterId: chat.characterId }] : [],
    ),
    ...members,
  ];
  const partners = await findPartners(ctx, [...new Set(seats.map((seat) => seat.characterId))]);

  const summaries = rows.map(async ({ chat, text, status, episodeNumber, episodeLabel }) => {
    const cast = chat.novelId
      ? await castOf(ctx, chat)
      : seats
          .filter((seat) => seat.conversationId === chat.id)
          .flatMap((seat) => partners.filter(({ character }) => character.id === seat.characterId));
    const faces = cast.map((partner) => describePartner(ctx, partner));
    return {
      ...chat,
      characterId: chat.characterId && publicIdOf({ id: chat.characterId }),
      name: titleOf(chat, cast),
      episodeNumber,
      episodeLabel,
      faces,
      preview: truncate(speechOf(text ?? '').replace(/\s+/g, ' '), previewLength),
      typing: status === 'pending',
    };
  });
  return { items: await Promise.all(summaries), nextCursor };
}
