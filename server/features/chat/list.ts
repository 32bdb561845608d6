import { and, desc, eq, inArray, not, sql } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, type Slots } from '#db/prepared.ts';
import { conversations, groupMembers, messages } from '#db/schema/chat/chat.ts';
import { episodes } from '#db/schema/novels/novels.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { speechOf } from '#domain/chat/narration.ts';
import { chatKinds } from '#domain/chat/vocabulary.ts';
import { timestamp } from '#domain/schemas.ts';
import { truncate } from '#domain/text.ts';
import { characterId, publicIdOf } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { cursor, keyset, type Keyset, type Page } from '#server/platform/paging.ts';
import { castOf, titleOf } from './cast.ts';
import { describePartner, partnerView } from './open.ts';
import { findPartners } from './partner.ts';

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

const pageSize = 30;
const previewLength = 80;

type Shape = Omit<z.output<typeof listInput>, 'characterId'> & { isOfOne: boolean; isPinned: boolean };

function pageAt(cursor: string | undefined): Keyset {
  return keyset([conversations.lastMessageAt, conversations.id], { cursor, size: pageSize });
}

const readChats = prepared((db, { userId, characterId }: Slots<'userId' | 'characterId'>, shape: Shape) => {
  const { kind, isOfOne, isPinned } = shape;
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
  const page = pageAt(shape.cursor);
  const archived = shape.archived ?? (isOfOne ? undefined : false);
  return db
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
        eq(conversations.userId, userId),
        isOfOne ? eq(conversations.characterId, characterId) : conversations.isListed,
        archived === undefined ? undefined : eq(conversations.isArchived, archived),
        kind && eq(conversations.kind, kind),
        isPinned ? conversations.isPinned : not(conversations.isPinned),
        page.where,
      ),
    )
    .orderBy(...page.order)
    .limit(isPinned ? chatLimits.pinned : page.limit);
});

/** The latest first, with the pinned chats at the top of the first page. */
export async function listChats(
  ctx: UserContext,
  { characterId, ...input }: z.output<typeof listInput>,
): Promise<Page<z.input<typeof chatSummary>>> {
  const { db, user } = ctx;
  const values = { userId: user.id, characterId: characterId ?? null };
  const shape = { ...input, isOfOne: characterId !== undefined };
  const [pinned, others] = await Promise.all([
    input.cursor ? [] : readChats(db, values, { ...shape, isPinned: true }),
    readChats(db, values, { ...shape, isPinned: false }),
  ]);
  const { items, nextCursor } = pageAt(input.cursor).of(others, ({ chat }) => [chat.lastMessageAt, chat.id]);
  const rows = [...pinned, ...items];
  const groupIds = rows.flatMap(({ chat }) => (chat.characterId ? [] : chat.id));
  const members =
    groupIds.length === 0
      ? []
      : await db
          .select()
          .from(groupMembers)
          .where(inArray(groupMembers.conversationId, groupIds))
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
