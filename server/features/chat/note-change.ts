import { z } from 'zod';
import { lockUser } from '#db/sql.ts';
import { sheetFields } from '#domain/characters/sections.ts';
import { second } from '#domain/time.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { translator } from '#server/platform/i18n.ts';
import { appendMessage } from './conversation.ts';
import { editorOf } from './open.ts';
import { findPartner, partnerInput } from './partner.ts';
import { beginRemark } from './remarks.ts';
import { oneToOneScene } from './scene.ts';
import { clearTail } from './tail.ts';

export const noteChangeInput = partnerInput.extend({
  /** The paths that `characters.update` reported as changed. */
  fields: z
    .array(z.enum(sheetFields.map(({ path }) => path)))
    .min(1)
    .max(sheetFields.length),
});

/** Tells the chat which fields were edited. A second later, the character has its say. */
export function noteChange(ctx: UserContext, input: z.output<typeof noteChangeInput>): Promise<void> {
  const t = translator(ctx.locale);
  const changed = sheetFields.filter(({ path }) => input.fields.includes(path));
  return ctx.db.transaction(async () => {
    await lockUser(ctx.db, ctx.user.id);
    const partner = await findPartner(ctx, input.characterId, input.chatId);
    if (!editorOf(ctx, partner)) throw new AppError('server.forbidden', { status: 403 });
    const scene = await oneToOneScene(ctx, input.characterId, input.chatId);
    await clearTail(ctx, scene.conversation.id);
    await appendMessage(ctx, scene.conversation.id, {
      sender: 'character',
      speakerId: partner.character.id,
      kind: 'change',
      text: changed.map(({ label }) => t(`profile:sheet.${label}`)).join(', '),
      status: 'done',
      forgotten: true,
    });
    await beginRemark(ctx, scene, {
      kind: 'followUp',
      direction: `These parts of your sheet have just changed: ${changed.map(({ path }) => path).join(', ')}. In a sentence or two, let the change show as if it had always been so, and ask what the user thinks. Do not speak of a sheet or of settings.`,
      fallback: t('chat:followUp'),
      delayMs: second,
    });
  });
}
