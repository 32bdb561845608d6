import { and, asc, eq, lt, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { z } from 'zod';
import { prepared, type Slots } from '#db/prepared.ts';
import { messages, meterChanges } from '#db/schema/chat/chat.ts';
import { helpLines } from '#domain/base/safety.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { speechOf } from '#domain/chat/narration.ts';
import { truncate } from '#domain/text.ts';
import type { UserContext } from '#server/platform/context.ts';
import { keyset } from '#server/platform/paging.ts';
import { factTexts, glance, memoryGlance } from './memory/read.ts';
import { replyTopic } from './reply/fail.ts';
import { variantsOf } from './tail.ts';
import { unreadDraw, unreadDrawAfter } from './tarot/attempt.ts';
import { entryView, messageView, speakerIdOf, toMessageView, type Message } from './views.ts';

const seq = z.int32().min(1);

/** With neither, the latest page. */
export const stretchInput = z.object({
  /** Reads the page of messages before this `seq`. */
  before: seq.optional(),
  /** Reads on from this `seq`, for up to 200 messages. */
  from: seq.optional(),
});
type Stretch = z.output<typeof stretchInput>;

export const transcript = z.object({
  /** Oldest first. */
  messages: z.array(entryView),
  hasOlder: z.boolean(),
  hasNewer: z.boolean(),
  /** The ids of the last reply and its alternatives, oldest first. */
  variants: z.array(z.string()),
  /** Why the latest attempt to regenerate the last reply came to nothing. */
  againFailure: messageView.shape.failure,
  /** A tarot reading that is being written, or has just failed. */
  tarot: unreadDraw.nullable(),
  memories: memoryGlance,
  helpLine: z.string(),
});

const quoteLength = 80;
const quoted = alias(messages, 'quoted');

interface Row {
  message: Message;
  outcome: typeof meterChanges.$inferSelect.outcome | null;
  quote: Pick<Message, 'text' | 'speakerId'> | null;
}

const shownIn = (conversationId: string | SQLWrapper): SQL | undefined =>
  and(eq(messages.conversationId, conversationId), sql`${messages.shown}`);
const sizeOf = ({ from }: Stretch): number => (from ? chatLimits.stretch : chatLimits.pageSize);

const readStretch = prepared((db, { conversationId }: Slots<'conversationId'>, { before, from }: Stretch) => {
  const size = sizeOf({ from });
  const page = keyset(
    [messages.seq],
    from ? { cursor: from - 1, size, ascending: true } : { cursor: before, size },
  );
  // The page is cut first, so that the joins never see more than it holds.
  const ids = db
    .select({ id: messages.id })
    .from(messages)
    .where(and(shownIn(conversationId), page.where, from && before ? lt(messages.seq, before) : undefined))
    .orderBy(...page.order)
    .limit(page.limit);
  return db
    .select({
      message: messages,
      outcome: meterChanges.outcome,
      quote: { text: quoted.text, speakerId: quoted.speakerId },
    })
    .from(messages)
    .leftJoin(meterChanges, eq(meterChanges.messageId, messages.id))
    .leftJoin(
      quoted,
      and(
        eq(quoted.conversationId, messages.conversationId),
        eq(quoted.seq, messages.replyToSeq),
        sql`${quoted.shown}`,
      ),
    )
    .where(sql`${messages.id} = any(array${ids})`)
    .orderBy(asc(messages.seq));
});

async function readRows(
  { db }: UserContext,
  conversationId: string,
  { before, from }: Stretch,
): Promise<{ rows: Row[]; hasOlder: boolean; hasNewer: boolean }> {
  const size = sizeOf({ from });
  const rows = await readStretch(db, { conversationId }, { before, from });
  if (!from) return { rows: rows.slice(-size), hasOlder: rows.length > size, hasNewer: before !== undefined };
  const older = await db
    .select({ id: messages.id })
    .from(messages)
    .where(and(shownIn(conversationId), lt(messages.seq, from)))
    .limit(1);
  return { rows: rows.slice(0, size), hasOlder: older.length > 0, hasNewer: rows.length > size };
}

/** A stretch of a chat that the caller has the right to, and the chat's last message if that is in it. */
export async function readTranscript(
  ctx: UserContext,
  conversationId: string | undefined,
  stretch: Stretch,
): Promise<z.input<typeof transcript> & { last: Message | undefined }> {
  const { locale, streams } = ctx;
  const { rows, hasOlder, hasNewer } = conversationId
    ? await readRows(ctx, conversationId, stretch)
    : { rows: [], hasOlder: false, hasNewer: false };
  const last = hasNewer ? undefined : rows.at(-1)?.message;
  const [highlights, variants, memories, tarot] = await Promise.all([
    factTexts(
      ctx,
      rows.flatMap(({ message }) => message.recalled?.highlightId ?? []),
    ),
    last ? variantsOf(ctx, last) : [],
    glance(ctx, conversationId),
    conversationId && !hasNewer ? unreadDrawAfter(ctx, conversationId, last) : null,
  ]);
  const setBack = variants.find(({ shown, status }) => !shown && status === 'failed');
  return {
    messages: rows.map(({ message, outcome, quote }) => ({
      ...toMessageView(
        { ...message, text: streams.get(replyTopic(message.id))?.text ?? message.text },
        locale,
      ),
      outcome,
      highlight: highlights.get(message.recalled?.highlightId ?? '') ?? null,
      quoted: quote && { speakerId: speakerIdOf(quote), text: truncate(speechOf(quote.text), quoteLength) },
    })),
    hasOlder,
    hasNewer,
    variants: variants.filter((variant) => variant !== setBack).map(({ id }) => id),
    againFailure: setBack ? toMessageView(setBack, locale).failure : null,
    tarot,
    memories,
    helpLine: helpLines[locale],
    last,
  };
}
