import { and, desc, eq, inArray, not, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, type Slots } from '#db/prepared.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { memories } from '#db/schema/chat/memory.ts';
import { memoryLimits } from '#domain/chat/limits.ts';
import { id, timestamp } from '#domain/schemas.ts';
import { hiddenFrom } from '#server/features/characters/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { cursor, keyset, pageOf } from '#server/platform/paging.ts';
import { currentFact, summariesOf, wholeChat, type Memory } from './known.ts';
import { linesById } from './lines.ts';
import { ownConversation, ownMessage } from './policy.ts';
import { withheldOf } from './sentences.ts';

const memoryView = z.object({
  id: z.string(),
  kind: z.enum(['fact', 'summary']),
  text: z.string(),
  pinned: z.boolean(),
  byUser: z.boolean(),
  /** Its sentences that tell of a forgotten fact, and are kept out of prompts. */
  withheld: z.array(z.string()),
  /** Where its first source stands in the chat, or 0. */
  fromSeq: z.number(),
  createdAt: timestamp,
});

export const listInput = z.object({ conversationId: id, cursor: cursor.optional() });
export const memoryList = pageOf(memoryView).extend({
  summary: memoryView.nullable(),
  /** The one that the user wrote, when `summary` is a later one by the model. */
  ownSummary: memoryView.nullable(),
});

export const memoryGlance = z.object({ count: z.number(), latest: z.array(memoryView) });

export const recalledView = z.object({
  memories: z.array(memoryView),
  messages: z.array(z.object({ id: z.string(), speaker: z.string(), text: z.string(), at: timestamp })),
  lore: z.array(z.string()),
});

const pageSize = 30;
const glanceSize = 5;

function factsOf(conversationId: string | SQLWrapper): SQL | undefined {
  return and(eq(memories.conversationId, conversationId), currentFact);
}

function toView(memory: Memory): Memory {
  return { ...memory, withheld: withheldOf(memory) };
}

async function newestFirst({ db }: Services, where: SQL | undefined, limit: number): Promise<Memory[]> {
  const rows = await db
    .select()
    .from(memories)
    .where(where)
    .orderBy(desc(memories.createdAt), desc(memories.id))
    .limit(limit);
  return rows.map(toView);
}

/** Newest first, with the pinned facts at the top of the first page. */
export async function listMemories(
  ctx: UserContext,
  input: z.output<typeof listInput>,
): Promise<z.input<typeof memoryList>> {
  const chat = await ownConversation(ctx, input.conversationId);
  const page = keyset([memories.createdAt, memories.id], { cursor: input.cursor, size: pageSize });
  const [{ latest, own }, pinned, rest] = await Promise.all([
    summariesOf(ctx, wholeChat(chat.id)),
    input.cursor ? [] : newestFirst(ctx, and(factsOf(chat.id), memories.pinned), 2 * memoryLimits.pinned),
    newestFirst(ctx, and(factsOf(chat.id), not(memories.pinned), page.where), page.limit),
  ]);
  const { items, nextCursor } = page.of(rest, (memory) => [memory.createdAt, memory.id]);
  return {
    items: [...pinned, ...items],
    nextCursor,
    summary: latest?.text ? toView(latest) : null,
    ownSummary: own ? toView(own) : null,
  };
}

const readGlance = prepared((db, { conversationId }: Slots<'conversationId'>) =>
  db
    .select({ memory: memories, count: sql`${db.$count(memories, factsOf(conversationId))}`.mapWith(Number) })
    .from(memories)
    .where(factsOf(conversationId))
    .orderBy(desc(memories.createdAt), desc(memories.id))
    .limit(glanceSize),
);

/** For the panel beside a chat that the caller has the right to. */
export async function glance(
  services: Services,
  conversationId: string | undefined,
): Promise<z.input<typeof memoryGlance>> {
  const rows = conversationId ? await readGlance(services.db, { conversationId }) : [];
  return { count: rows[0]?.count ?? 0, latest: rows.map(({ memory }) => toView(memory)) };
}

/** The texts of those facts, named in a reply's trace, that still exist. */
export async function factTexts({ db }: Services, ids: string[]): Promise<Map<string, string>> {
  const rows = ids.length > 0 ? await db.select().from(memories).where(inArray(memories.id, ids)) : [];
  return new Map(rows.map((row) => [row.id, row.text]));
}

async function hidesLore({ db, user }: UserContext, characterId: string | null): Promise<boolean> {
  const { id, ownerId, hiddenSections } = characters;
  const [speaker] = characterId
    ? await db.select({ ownerId, hiddenSections }).from(characters).where(eq(id, characterId))
    : [];
  return !speaker || hiddenFrom(user, speaker).includes('lore');
}

export async function recalledFor(ctx: UserContext, replyId: string): Promise<z.input<typeof recalledView>> {
  const { recalled, speakerId } = await ownMessage(ctx, replyId);
  if (!recalled) return { memories: [], messages: [], lore: [] };
  const { memoryIds, messageIds, lore } = recalled;
  const [rows, lines] = await Promise.all([
    newestFirst(ctx, inArray(memories.id, memoryIds), memoryIds.length),
    linesById(ctx, messageIds),
  ]);
  return {
    memories: memoryIds.flatMap((wanted) => rows.filter((row) => row.id === wanted)),
    messages: messageIds.flatMap((wanted) => lines.filter((line) => line.id === wanted)),
    lore: lore.length > 0 && (await hidesLore(ctx, speakerId)) ? [] : lore,
  };
}
