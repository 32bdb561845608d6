import { and, desc, eq, lt } from 'drizzle-orm';
import { z } from 'zod';
import { messages } from '#db/schema/chat.ts';
import { personalitySection } from '#domain/characters/sheet.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { locales } from '#domain/locale.ts';
import { helpLines } from '#domain/safety.ts';
import { characterId, portraitOf, publicIdOf } from '#server/features/characters/index.ts';
import { quote, quoteOutput } from '#server/features/wallet/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { greetingOf } from './conversation.ts';
import { accessStates, findPartner, type Partner } from './partner.ts';
import { turnPrice } from './turn-price.ts';
import { messageView, toMessageView } from './views.ts';

export const openInput = z.object({
  characterId,
  /** Reads the page of messages before this `seq`. */
  before: z.int32().min(1).optional(),
});

export const chatView = z.object({
  character: z.object({
    id: z.string(),
    name: z.string(),
    portrait: z.string().nullable(),
    locale: z.enum(locales),
    /** Null once the character is no longer visible to this user. */
    profile: z
      .object({
        age: z.number(),
        personality: personalitySection.shape.primary,
        occupation: z.string(),
        tagline: z.string(),
      })
      .nullable(),
  }),
  access: z.enum(accessStates),
  /** What a chat that has not begun will open with. */
  greeting: z.string().nullable(),
  /** Oldest first. */
  messages: z.array(messageView),
  hasOlder: z.boolean(),
  /** The price of starting while the chat is locked, and of the next turn after that. */
  quote: quoteOutput,
  helpLine: z.string(),
});
type ChatView = z.input<typeof chatView>;

function describePartner({ character, access }: Partner): ChatView['character'] {
  const { name, age, locale, sheet } = character;
  const identity = { id: publicIdOf(character), name, locale };
  if (access === 'unavailable') return { ...identity, portrait: null, profile: null };
  const profile = {
    age,
    personality: sheet.personality.primary,
    occupation: sheet.background.occupation,
    tagline: sheet.tagline,
  };
  return { ...identity, portrait: portraitOf(character), profile };
}

export async function openChat(ctx: UserContext, input: z.output<typeof openInput>): Promise<ChatView> {
  const { db, locale, streams } = ctx;
  const partner = await findPartner(ctx, input.characterId);
  const { conversation, access } = partner;
  const newestFirst = conversation
    ? await db
        .select()
        .from(messages)
        .where(
          and(
            eq(messages.conversationId, conversation.id),
            input.before ? lt(messages.seq, input.before) : undefined,
          ),
        )
        .orderBy(desc(messages.seq))
        .limit(chatLimits.pageSize + 1)
    : [];

  return {
    character: describePartner(partner),
    access,
    greeting: conversation ? null : greetingOf(ctx, partner),
    messages: newestFirst
      .slice(0, chatLimits.pageSize)
      .reverse()
      .map((message) =>
        toMessageView({ ...message, text: streams.get(message.id)?.text ?? message.text }, locale),
      ),
    hasOlder: newestFirst.length > chatLimits.pageSize,
    quote: await quote(
      ctx,
      access === 'locked' ? { entryPoint: 'character-chat-start' } : await turnPrice(ctx),
    ),
    helpLine: helpLines[locale],
  };
}
