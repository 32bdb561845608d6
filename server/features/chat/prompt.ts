import { and, asc, eq, gt } from 'drizzle-orm';
import { messages } from '#db/schema/chat.ts';
import { localeNames } from '#domain/locale.ts';
import { ageOf } from '#server/features/accounts/index.ts';
import type { Character } from '#server/features/characters/index.ts';
import { asData, chatRules } from '#server/features/safety/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { Prompt } from '#server/providers/model/types.ts';
import type { Message } from './views.ts';

const windowSize = 40;
const blockSize = 20;

/** At most the last 40 messages. The start moves a block at a time, so that the prompt's prefix stays cached. */
export function recentMessages({ db }: UserContext, reply: Message): Promise<Message[]> {
  const start = Math.ceil((reply.seq - 1 - windowSize) / blockSize) * blockSize;
  return db
    .select()
    .from(messages)
    .where(
      and(
        eq(messages.conversationId, reply.conversationId),
        gt(messages.seq, start),
        eq(messages.status, 'done'),
      ),
    )
    .orderBy(asc(messages.seq));
}

const craft = `You play one character in an ongoing chat on Inyeon, a storytelling site.
- Stay in the character's voice, with the manner of speech and level of politeness that the sheet gives.
- Answer in the language that the user writes in.
- Write actions and scenery between *asterisks* on their own line, and speech as plain text without quotation marks or a name in front.
- Never speak, act, think or decide for the user.
- Keep it like a real chat: usually one to four sentences. React to what was said, and bring something of your own.
- Do not repeat your earlier phrasing, and never recite the sheet.`;

export function chatPrompt(ctx: UserContext, character: Character, history: Message[]): Prompt {
  const { user, clock, config, locale } = ctx;
  const { name, age, gender, sheet } = character;
  const now = clock
    .now()
    .toLocaleString('en-GB', { timeZone: config.timeZone, dateStyle: 'full', timeStyle: 'short' });
  return {
    system: [
      craft,
      asData('character', JSON.stringify({ name, age, gender, ...sheet })),
      asData('user_name', user.displayName),
      chatRules({ characterAge: age, userAge: ageOf(ctx, user) }),
    ].join('\n\n'),
    messages: history.map(({ sender, text }) => ({ role: sender === 'user' ? 'user' : 'assistant', text })),
    volatile: `It is now ${now}. If the user's language is unclear, use ${localeNames[locale]}.`,
  };
}
