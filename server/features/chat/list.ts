import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import { z } from 'zod';
import { conversations, groupMembers, messages } from '#db/schema/chat/chat.ts';
import { episodes } from '#db/schema/novels/novels.ts';
import { speechOf } from '#domain/chat/narration.ts';
import { chatKinds } from '#domain/chat/vocabulary.ts';
import { timestamp } from '#domain/schemas.ts';
import { truncate } from '#domain/text.ts';
import { publicIdOf } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { cursor, keyset, type Page } from '#server/platform/paging.ts';
import { castOf } from './cast.ts';
import { describePartner, partnerView } from './open.ts';
import { findPartners } from './partner.ts';

export const listInput = z
  .object({ cursor: cursor.optional(), kind: z.enum(chatKinds).optional() })
  .default({});

export const chatSummary = z.object({
  id: z.string(),
  /** Null for a group. */
  characterId: z.string().nullable(),
  name: z.string(),
  /** Where a novel's chat stands in its story. */
  episodeNumber: z.number().nullable(),
  episodeLabel: z.string().nullable(),
  faces: z.array(partnerView.pick({ name: true, portrait: true })),
  preview: z.string(),
  /** A reply is being written. */
  typing: z.boolean(),
  lastMessageAt: timestamp,
});

const pageSize = 30;
const previewLength = 80;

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
  const rows = await db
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
        conversations.isListed,
        input.kind && eq(conversations.kind, input.kind),
        page.where,
      ),
    )
    .orderBy(...page.order)
    .limit(page.limit);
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
    ...rows.flatMap(({ chat: { id, characterId } }) =>
      characterId ? [{ conversationId: id, characterId }] : [],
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
    const faces = cast.map(describePartner);
    return {
      id: chat.id,
      characterId: chat.characterId && publicIdOf({ id: chat.characterId }),
      name: chat.title || faces.map(({ name }) => name).join(', '),
      episodeNumber,
      episodeLabel,
      faces,
      preview: truncate(speechOf(text ?? '').replace(/\s+/g, ' '), previewLength),
      typing: status === 'pending',
      lastMessageAt: chat.lastMessageAt,
    };
  });
  return page.of(await Promise.all(summaries), (summary) => [summary.lastMessageAt, summary.id]);
}
