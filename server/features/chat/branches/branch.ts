import { randomUUID } from 'node:crypto';
import { and, eq, lte, not, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { z } from 'zod';
import { conversations, groupMembers, messages, meterChanges } from '#db/schema/chat/chat.ts';
import { memories } from '#db/schema/chat/memory.ts';
import { tarotDraws } from '#db/schema/chat/tarot.ts';
import { columnsWith, lockUser, only } from '#db/sql.ts';
import { megabyte } from '#domain/bodies.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { id, line } from '#domain/schemas.ts';
import { textLength, truncate } from '#domain/text.ts';
import { day } from '#domain/time.ts';
import { copyScope, postItems } from '#server/features/ai/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { translator } from '#server/platform/i18n.ts';
import { once, repeatable } from '#server/platform/once.ts';
import { withAllowance, type RateLimit } from '#server/platform/rate-limit.ts';
import { castOf, membersOf, titleOf } from '../cast.ts';
import { findChat, nextNumber, ownChat, rootOf } from '../conversation.ts';
import { announceChange, defineChatJob } from '../memory/chat-job.ts';
import { ownMessage } from '../memory/policy.ts';
import { shifted } from '../meters/store.ts';
import type { Conversation } from '../partner.ts';
import { awaitingReview, reviewAgain } from '../review.ts';
import { cutAfter, presenceAt, type Cut } from './cut.ts';

export const branchInput = z.object({
  messageId: id,
  title: line(chatLimits.title).default(''),
  ...repeatable,
});

/** In megabytes of text, and at least one for each branch. They are stored at no charge. */
export const copying: RateLimit = { name: 'chat-branches', hits: 500, windowMs: day };

/** So many messages are made recallable at a time. A branch's latest are at once, and a job does the rest. */
const postedAtOnce = 500;

/** Follows from the two ids, so that whatever points at a row can be copied without looking its copy up. It is a valid UUID. */
function copyOf(chatId: string, old: SQLWrapper): SQL {
  return sql`overlay(overlay(md5(${chatId}::text || ${old}::text) placing '4' from 13) placing '8' from 17)::uuid`;
}

/** Lore and its timers stay as they are. The lists of what was recalled are long, so only the latest replies keep theirs. */
function copyOfTrace(chatId: string, { seq }: Cut): SQL {
  const { recalled } = messages;
  const list = (
    name: string,
  ): SQL => sql`case when ${messages.seq} <= ${seq - chatLimits.stretch} then '[]'::jsonb
    else to_jsonb(array(select ${copyOf(chatId, sql`old`)} from jsonb_array_elements_text(${recalled}->${name}::text) old)) end`;
  return sql`${recalled} || jsonb_strip_nulls(jsonb_build_object(
    'messageIds', ${list('messageIds')}, 'memoryIds', ${list('memoryIds')},
    'highlightId', ${copyOf(chatId, sql`(${recalled}->>'highlightId')`)}))`;
}

async function copyMessages(
  { db }: UserContext,
  cut: Cut,
  { id: chatId, kind }: Conversation,
): Promise<void> {
  const kept = and(
    eq(messages.conversationId, cut.conversationId),
    lte(messages.seq, cut.seq),
    eq(messages.status, 'done'),
  );
  const columns = columnsWith(messages, {
    id: copyOf(chatId, messages.id),
    conversationId: sql`${chatId}::uuid`,
    // A copy was not paid for, so nothing is refunded for it.
    holdId: sql`null::uuid`,
    unreviewed: sql`false`,
    unread: sql`${messages.unread} or ${cut.sharedSources}`,
    recalled: copyOfTrace(chatId, cut),
    // A group's replies have moved the main chats' meters once already.
    proposal: kind === 'character' ? undefined : sql`null::jsonb`,
  });
  await db.insert(messages).select(sql`select ${columns} from ${messages} where ${kept}`);

  const draws = columnsWith(tarotDraws, {
    id: copyOf(chatId, tarotDraws.id),
    conversationId: sql`${chatId}::uuid`,
    messageId: copyOf(chatId, tarotDraws.messageId),
  });
  await db.insert(tarotDraws).select(sql`select ${draws} from ${tarotDraws}
    join ${messages} on ${eq(messages.id, tarotDraws.messageId)}
    where ${eq(tarotDraws.conversationId, cut.conversationId)} and ${kept}`);
}

async function copyMemories({ db }: UserContext, cut: Cut, chatId: string): Promise<void> {
  const kept = and(eq(memories.conversationId, cut.conversationId), not(cut.laterMemories));
  const columns = columnsWith(memories, {
    id: copyOf(chatId, memories.id),
    conversationId: sql`${chatId}::uuid`,
    sourceIds: sql`array(select ${copyOf(chatId, sql`old`)} from unnest(${memories.sourceIds}) old)`,
    toSeq: sql`least(${memories.toSeq}, ${cut.seq})`,
    // A fact that gave way to a later one holds again.
    replacedBy: sql`case when ${memories.replacedBy} in (select ${memories.id} from ${memories} where ${kept})
      then ${copyOf(chatId, memories.replacedBy)} end`,
  });
  await db.insert(memories).select(sql`select ${columns} from ${memories} where ${kept}`);
}

/** With their days and times, so that the daily caps and the cooldowns go on. */
async function copyChanges({ db }: UserContext, cut: Cut, chatId: string): Promise<void> {
  const itsReply = and(
    eq(messages.id, meterChanges.messageId),
    eq(messages.conversationId, cut.conversationId),
  );
  const columns = columnsWith(meterChanges, {
    id: sql`gen_random_uuid()`,
    conversationId: sql`${chatId}::uuid`,
    messageId: sql`(select ${copyOf(chatId, messages.id)} from ${messages} where ${itsReply})`,
  });
  const kept = and(eq(meterChanges.conversationId, cut.conversationId), not(cut.laterChanges));
  await db.insert(meterChanges).select(sql`select ${columns} from ${meterChanges} where ${kept}`);
}

/** Each stretch takes the user's lock by itself, so that their turns go on meanwhile. */
export const indexBranch = defineChatJob(
  'index-branch',
  async (ctx, chatId) => {
    for (let to = (await ownChat(ctx, chatId)).lastSeq; to > 0; to -= postedAtOnce)
      await ctx.db.transaction(async () => {
        await lockUser(ctx.db, ctx.user.id);
        await postItems(ctx, chatId, { from: to - postedAtOnce + 1, to });
      });
  },
  { retries: 8, onFailure: async (ctx, chatId) => (await findChat(ctx, chatId)) !== undefined },
);

async function nameFor(ctx: UserContext, source: Conversation, number: number): Promise<string> {
  const name = translator(ctx.locale)('chat:branch.numbered', { number });
  if (source.kind === 'character') return name;
  const group = titleOf(source, await castOf(ctx, source)).split(' · ')[0] ?? '';
  return `${truncate(group, chatLimits.title.max - textLength(name) - 3)} · ${name}`;
}

function copyChat(ctx: UserContext, input: z.output<typeof branchInput>): Promise<{ chatId: string }> {
  const { db, user, clock } = ctx;
  return once(ctx, input, async ({ messageId, title }) => {
    await lockUser(db, user.id);
    const cut = await cutAfter(ctx, await ownMessage(ctx, messageId));
    const source = await ownChat(ctx, cut.conversationId);
    const number = await nextNumber(ctx, { ...source, rootId: rootOf(source) });
    const later = await db
      .select({ outcome: meterChanges.outcome })
      .from(meterChanges)
      .where(and(eq(meterChanges.conversationId, source.id), cut.laterChanges));
    const chatId = randomUUID();
    const branch: Conversation = {
      ...source,
      ...{ id: chatId, rootId: rootOf(source), lastSeq: cut.seq, lastMessageAt: clock.now() },
      ...{ isMain: false, isPinned: false, isArchived: false, isListed: true },
      title: title || (await nameFor(ctx, source, number)),
      meters: source.meters && shifted(source.meters, later, -1),
      story: cut.isAtEnd ? source.story : null,
    };
    await db.insert(conversations).values(branch);
    for (const member of await membersOf(ctx, source.id))
      await db
        .insert(groupMembers)
        .values({ ...member, conversationId: chatId, presence: presenceAt(cut, member) });
    await copyMessages(ctx, cut, branch);
    await copyMemories(ctx, cut, chatId);
    await copyChanges(ctx, cut, chatId);
    await copyScope(ctx, { from: source.id, to: chatId, upTo: cut.seq }, (old) => copyOf(chatId, old));
    await postItems(ctx, chatId, { from: cut.seq - postedAtOnce + 1, to: cut.seq });
    if (cut.seq > postedAtOnce) await indexBranch.enqueue(ctx, chatId);
    const copied = and(eq(messages.conversationId, cut.conversationId), lte(messages.seq, cut.seq));
    await reviewAgain(ctx, await awaitingReview(ctx, copied, copyOf(chatId, messages.id)));
    await announceChange(ctx, chatId);
    return { chatId };
  });
}

export async function branchChat(
  ctx: UserContext,
  input: z.output<typeof branchInput>,
): Promise<{ chatId: string }> {
  const { conversationId, seq } = await ownMessage(ctx, input.messageId);
  const { bytes } = only(
    await ctx.db
      .select({ bytes: sql`sum(octet_length(${messages.text}))`.mapWith(Number) })
      .from(messages)
      .where(and(eq(messages.conversationId, conversationId), lte(messages.seq, seq))),
  );
  const size = Math.max(1, Math.ceil(bytes / megabyte));
  return withAllowance(ctx, copying, ctx.user.id, () => copyChat(ctx, input), size);
}
