import { z } from 'zod';
import type { messages } from '#db/schema/chat.ts';
import type { Locale } from '#domain/locale.ts';
import { timestamp } from '#domain/schemas.ts';
import { errorText } from '#server/platform/failures.ts';

export type Message = typeof messages.$inferSelect;

export const messageView = z.object({
  id: z.string(),
  seq: z.number(),
  sender: z.enum(['user', 'character']),
  /** Of a pending reply, as much as has been written. */
  text: z.string(),
  status: z.enum(['pending', 'done', 'failed']),
  failure: z.object({ code: z.string(), message: z.string() }).nullable(),
  aiNotice: z.boolean(),
  helpNotice: z.boolean(),
  createdAt: timestamp,
});
export type MessageView = z.input<typeof messageView>;

export function toMessageView(message: Message, locale: Locale): MessageView {
  const { id, seq, sender, text, status, failure: code, aiNotice, helpNotice, createdAt } = message;
  const failure = code === null ? null : { code, message: errorText(locale, code) };
  return { id, seq, sender, text, status, failure, aiNotice, helpNotice, createdAt };
}
