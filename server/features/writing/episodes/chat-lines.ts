import { and, between, eq, not, notInArray, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { messages } from '#db/schema/chat/chat.ts';
import { aiLimits } from '#domain/novels/ai-writing.ts';
import { estimateTokens } from '#domain/tokens.ts';
import { castOf as partnersIn, ownChat, titleOf, userNameIn } from '#server/features/chat/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { keyset } from '#server/platform/paging.ts';
import { seq, stretch, type Stretch } from './order.ts';

const chatLine = z.object({ seq: z.number(), name: z.string(), isMine: z.boolean(), text: z.string() });

export const linesInput = stretch.pick({ chatId: true }).extend({ before: seq.optional() });
export const linesPage = z.object({
  title: z.string(),
  /** Oldest first. */
  lines: z.array(chatLine),
  hasOlder: z.boolean(),
});

export interface ChatLines extends z.output<typeof linesPage> {
  speakers: { name: string; age: number }[];
}

async function readLines(
  ctx: UserContext,
  chatId: string,
  { range, before }: { range?: SQL; before?: number },
): Promise<ChatLines> {
  const chat = await ownChat(ctx, chatId);
  const partners = await partnersIn(ctx, chat);
  const speakers = partners.map(({ character }) => character);
  const page = keyset([messages.seq], { cursor: before, size: aiLimits.chatMessages });
  const rows = await ctx.db
    .select({ seq: messages.seq, speakerId: messages.speakerId, text: messages.text })
    .from(messages)
    .where(
      and(
        eq(messages.conversationId, chat.id),
        messages.shown,
        not(messages.forgotten),
        eq(messages.status, 'done'),
        notInArray(messages.kind, ['change', 'withheld']),
        range,
        page.where,
      ),
    )
    .orderBy(...page.order)
    .limit(page.limit);
  const { items, nextCursor } = page.of(rows, ({ seq }) => [seq]);
  const lines = items.map(({ speakerId, ...line }) => ({
    ...line,
    isMine: speakerId === null,
    name: speakers.find(({ id }) => id === speakerId)?.name ?? userNameIn(ctx, chat),
  }));
  return {
    title: titleOf(chat, partners),
    lines: lines.reverse(),
    hasOlder: nextCursor !== null,
    speakers,
  };
}

/** The messages that a stretch can be chosen from. */
export function listLines(
  ctx: UserContext,
  { chatId, before }: z.output<typeof linesInput>,
): Promise<ChatLines> {
  return readLines(ctx, chatId, { before });
}

export function scriptOf({ lines }: ChatLines): string {
  return lines.map(({ name, text }) => `${name}: ${text.replace(/\s+/g, ' ')}`).join('\n');
}

/** Refuses a stretch that the prompt could not hold whole. */
export async function readStretch(ctx: UserContext, { chatId, from, to }: Stretch): Promise<ChatLines> {
  const chat = await readLines(ctx, chatId, {
    range: between(messages.seq, Math.min(from, to), Math.max(from, to)),
  });
  if (chat.lines.length === 0) throw new AppError('aiEpisodes.emptyStretch');
  const { chatMessages, chatCharacters } = aiLimits;
  if (chat.hasOlder || estimateTokens(scriptOf(chat).replaceAll('<', '&lt;')) > chatCharacters)
    throw new AppError('aiEpisodes.longStretch', { params: { chatMessages, chatCharacters } });
  return chat;
}
