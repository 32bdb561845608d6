import { z } from 'zod';
import type { messages } from '#db/schema/chat/chat.ts';
import { emotionEmoji, emotionOf, emotions } from '#domain/chat/emotion.ts';
import { actions, mapMeters, statusEvents, type StatusEvent } from '#domain/chat/meters.ts';
import { beat } from '#domain/chat/story.ts';
import { messageKinds } from '#domain/chat/vocabulary.ts';
import type { Locale } from '#domain/locale.ts';
import { timestamp } from '#domain/schemas.ts';
import { publicIdOf } from '#server/features/characters/index.ts';
import { errorText } from '#server/platform/failures.ts';

export type Message = typeof messages.$inferSelect;

/** What a prompt needs to know of the reply that it is for. */
export type ReplyPlace = Pick<Message, 'id' | 'conversationId' | 'seq' | 'speakerId'>;

export const metersView = z.object(mapMeters(() => z.number()));

const eventId = z.enum(Object.keys(statusEvents) as StatusEvent['id'][]);

export const messageView = z.object({
  id: z.string(),
  seq: z.number(),
  sender: z.enum(['user', 'character']),
  /** Null for the user. */
  speakerId: z.string().nullable(),
  kind: z.enum(messageKinds),
  /** Of a pending reply, as much as has been written. */
  text: z.string(),
  emotion: z.enum(emotions),
  stateEmoji: z.string(),
  /** How far a reply in a group's advanced mode moves the story, once that has been judged. */
  storyImpact: beat.shape.storyImpact.nullable(),
  status: z.enum(['pending', 'done', 'failed']),
  failure: z.object({ code: z.string(), message: z.string() }).nullable(),
  edited: z.boolean(),
  /** The model ran into its length limit, or a loop. */
  cutShort: z.boolean(),
  /** Written as a novel's prose. */
  isProse: z.boolean(),
  forgotten: z.boolean(),
  /** Memories or lore went into it; `memory.recalled` tells which. */
  hasRecall: z.boolean(),
  aiNotice: z.boolean(),
  helpNotice: z.boolean(),
  createdAt: timestamp,
});
export type MessageView = z.input<typeof messageView>;

/** A message in its place in a chat. */
export const entryView = messageView.extend({
  /** What it did to the meters, once that has been judged. */
  outcome: z
    .object({
      amounts: metersView,
      blocked: z.array(z.enum(actions)),
      events: z.array(z.object({ id: eventId, level: z.number().optional() })),
    })
    .nullable(),
  /** The remembered fact that best fitted what it answers. */
  highlight: z.string().nullable(),
  quoted: z.object({ speakerId: z.string().nullable(), text: z.string() }).nullable(),
});

export function speakerIdOf({ speakerId }: Pick<Message, 'speakerId'>): string | null {
  return speakerId && publicIdOf({ id: speakerId });
}

export function toMessageView(message: Message, locale: Locale): MessageView {
  const { failure: code, recalled } = message;
  const emotion = message.beat?.emotion ?? emotionOf(message.text);
  return {
    ...message,
    speakerId: speakerIdOf(message),
    emotion,
    stateEmoji: emotionEmoji[emotion],
    storyImpact: message.beat?.storyImpact ?? null,
    failure: code === null ? null : { code, message: errorText(locale, code) },
    hasRecall:
      recalled !== null && [recalled.messageIds, recalled.memoryIds, recalled.lore].flat().length > 0,
  };
}
