import { and, eq, notInArray, or, sql } from 'drizzle-orm';
import { z } from 'zod';
import { messages } from '#db/schema/chat/chat.ts';
import { exportFormats } from '#domain/chat/vocabulary.ts';
import type { UserContext } from '#server/platform/context.ts';
import { translator } from '#server/platform/i18n.ts';
import { castOf, titleOf } from './cast.ts';
import { ownChat, userNameIn } from './conversation.ts';
import { chatInput } from './settings.ts';

export const exportInput = chatInput.extend({ format: z.enum(exportFormats) });
export const exportedChat = z.object({ fileName: z.string(), content: z.string() });

/** The whole chat as it stands on screen. A reply that is being regenerated stands until the new one is finished. */
export async function exportChat(
  ctx: UserContext,
  input: z.output<typeof exportInput>,
): Promise<z.input<typeof exportedChat>> {
  const { db, clock, config, locale } = ctx;
  const chat = await ownChat(ctx, input.chatId);
  const cast = await castOf(ctx, chat);
  const beingReplaced = db
    .select({ seq: messages.seq, variant: messages.replacesVariant })
    .from(messages)
    .where(and(eq(messages.conversationId, chat.id), eq(messages.status, 'pending')));
  const rows = await db
    .select({
      seq: messages.seq,
      sender: messages.sender,
      speakerId: messages.speakerId,
      text: messages.text,
      replyToSeq: messages.replyToSeq,
      sentAt: messages.createdAt,
    })
    .from(messages)
    .where(
      and(
        eq(messages.conversationId, chat.id),
        or(messages.shown, sql`(${messages.seq}, ${messages.variant}) in ${beingReplaced}`),
        eq(messages.status, 'done'),
        notInArray(messages.kind, ['change', 'withheld']),
      ),
    )
    .orderBy(messages.seq);
  const said = rows.map(({ speakerId, ...row }) => ({
    ...row,
    name: cast.find(({ character }) => character.id === speakerId)?.character.name ?? userNameIn(ctx, chat),
  }));

  const title = titleOf(chat, cast);
  const notice = translator(locale)('chat:export.notice');
  const fileName = `${title.replace(/[\\/:*?"<>|]/g, '_')} ${clock.today()}.${input.format}`;
  if (input.format === 'json')
    return {
      fileName,
      content: JSON.stringify({ title, notice, exportedAt: clock.now(), messages: said }, null, 2),
    };
  const time = new Intl.DateTimeFormat('sv-SE', {
    timeZone: config.timeZone,
    dateStyle: 'short',
    timeStyle: 'short',
  });
  const blocks = said.map(({ sentAt, name, text }) => `[${time.format(sentAt)}] ${name}\n${text}`);
  return { fileName, content: `${[`${title}\n${notice}`, ...blocks].join('\n\n')}\n` };
}
