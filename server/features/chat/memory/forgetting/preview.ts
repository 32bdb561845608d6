import { z } from 'zod';
import { memoryLimits } from '#domain/chat/limits.ts';
import { id, text, timestamp } from '#domain/schemas.ts';
import type { UserContext } from '#server/platform/context.ts';
import { ownMemory } from '../policy.ts';
import { planForgetting } from './plan.ts';

/** With `text`, for a correction. Without it, for a deletion. */
export const previewInput = z.object({ id, text: text(memoryLimits.summary).optional() });

export const forgettingView = z.object({
  /** The memory as it stands. */
  text: z.string(),
  /** How many messages would be forgotten. `messages` has the first 100, those of the memory's own chat first. */
  count: z.number(),
  messages: z.array(
    z.object({
      id: z.string(),
      /** The title of its chat, when that is another one. */
      chat: z.string().nullable(),
      sender: z.enum(['user', 'character']),
      /** False for an alternative of a reply. */
      shown: z.boolean(),
      text: z.string(),
      at: timestamp,
    }),
  ),
  /** The model's other facts that would be deleted. */
  facts: z.array(z.string()),
  /** Sentences of the user's own facts and summaries that would stay in the panel, and leave the prompts. */
  withheld: z.array(z.string()),
  /** A persona or a note tells of it too. That is a setting, and goes on being sent until the user changes it. */
  inPersona: z.boolean(),
});

const mostListed = 100;

export async function previewForgetting(
  ctx: UserContext,
  input: z.output<typeof previewInput>,
): Promise<z.input<typeof forgettingView>> {
  const memory = await ownMemory(ctx, input.id);
  const plan = await planForgetting(ctx, memory, input.text);
  const messages = plan.flatMap(({ chat, messages: said }) => {
    const title = chat.title || chat.cast.map(({ name }) => name).join(', ');
    return said
      .filter((message) => !message.forgotten && message.text)
      .map((message) => ({
        ...message,
        at: message.createdAt,
        chat: chat.id === memory.conversationId ? null : title,
      }));
  });
  const facts = plan
    .flatMap(({ notes }) => notes)
    .filter(({ kind, replacedBy }) => kind === 'fact' && !replacedBy);
  const withheld = plan
    .flatMap(({ own }) => own)
    .flatMap((own) => own.sentences.filter((sentence) => !own.memory.withheld.includes(sentence)));
  return {
    text: memory.text,
    count: messages.length,
    messages: messages.slice(0, mostListed),
    facts: [...new Set(facts.map((fact) => fact.text))].slice(0, mostListed),
    withheld: [...new Set(withheld)].slice(0, mostListed),
    inPersona: plan.some(({ inPersona }) => inPersona),
  };
}
