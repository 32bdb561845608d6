import { and, eq, notInArray } from 'drizzle-orm';
import { z } from 'zod';
import { messages } from '#db/schema/chat/chat.ts';
import { exportFormats } from '#domain/chat/vocabulary.ts';
import { groupBy } from '#domain/group-by.ts';
import { writeChat, type Said } from '#server/formats/chats/write.ts';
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
  const rows = await db
    .select({
      seq: messages.seq,
      variant: messages.variant,
      shown: messages.shown,
      replacesVariant: messages.replacesVariant,
      status: messages.status,
      sender: messages.sender,
      speakerId: messages.speakerId,
      text: messages.text,
      replyToSeq: messages.replyToSeq,
      forgotten: messages.forgotten,
      isProse: messages.isProse,
      sentAt: messages.createdAt,
    })
    .from(messages)
    .where(and(eq(messages.conversationId, chat.id), notInArray(messages.kind, ['change', 'withheld'])))
    .orderBy(messages.seq, messages.variant);
  const said = [...groupBy(rows, (row) => row.seq).values()].flatMap((all): Said[] => {
    const onScreen = all.find((row) => row.shown);
    const standing = onScreen?.status === 'pending' ? onScreen.replacesVariant : onScreen?.variant;
    const versions = all.filter((row) => row.status === 'done');
    const chosen = versions.findIndex((row) => row.variant === standing);
    const row = versions[chosen];
    if (!row) return [];
    const speaker = cast.find(({ character }) => character.id === row.speakerId);
    return [
      {
        ...{ seq: row.seq, sender: row.sender, name: speaker?.character.name ?? userNameIn(ctx, chat) },
        ...{ text: row.text, replyToSeq: row.replyToSeq, sentAt: row.sentAt },
        ...(versions.length > 1 && { alternatives: versions.map((version) => version.text), chosen }),
        ...(row.forgotten && { forgotten: true }),
        ...(speaker && { isProse: row.isProse }),
      },
    ];
  });

  const title = titleOf(chat, cast);
  const notice = translator(locale)('chat:export.notice');
  const fileName = `${title.replace(/[\\/:*?"<>|]/g, '_')} ${clock.today()}.${input.format}`;
  const transcript = { title, notice, said, userName: userNameIn(ctx, chat), exportedAt: clock.now() };
  return { fileName, content: writeChat(input.format, transcript, config.timeZone) };
}
