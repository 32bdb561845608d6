import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { conversations } from '#db/schema/chat/chat.ts';
import { lockUser } from '#db/sql.ts';
import { replyStyle } from '#domain/characters/sheet.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { styleOf } from '#domain/chat/style.ts';
import { text } from '#domain/schemas.ts';
import { assertSteeringAllowed, romanceAllowed } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { castOf } from '../cast.ts';
import { findChat } from '../conversation.ts';
import { groupScene } from '../groups/scene.ts';
import { announceChange } from '../memory/chat-job.ts';
import { findPartner } from '../partner.ts';
import { agesIn, oneToOneScene, type Scene } from '../scene.ts';
import { chatInput } from '../settings.ts';

export const steering = z.object({
  replyStyle,
  note: z.string(),
  knowsTime: z.boolean(),
  regreets: z.boolean(),
  /** A group in simple mode has no prose. */
  isSpeechOnly: z.boolean(),
  /** The character, if the member made it and so sets its default. */
  ownCharacterId: z.string().nullable(),
});

/** Send only what changes. A null `replyStyle` goes back to the creator's. */
export const steerInput = chatInput.extend({
  replyStyle: replyStyle.nullish(),
  note: text(chatLimits.note).optional(),
  knowsTime: z.boolean().optional(),
  regreets: z.boolean().optional(),
});

/** The scene of a chat of any kind, by the id in its address. Call it with the user's lock. */
export async function sceneOf(ctx: UserContext, chatId: string): Promise<Scene> {
  const chat = await findChat(ctx, chatId);
  return chat?.characterId === null ? groupScene(ctx, chat.id) : oneToOneScene(ctx, chatId);
}

export async function readSteering(ctx: UserContext, chatId: string): Promise<z.input<typeof steering>> {
  const chat = (await findChat(ctx, chatId)) ?? null;
  const cast = chat ? await castOf(ctx, chat) : [await findPartner(ctx, chatId)];
  const partner = chat?.characterId === null ? undefined : cast[0]?.character;
  return {
    replyStyle: styleOf(chat, cast),
    note: chat?.note ?? '',
    knowsTime: chat?.knowsTime ?? true,
    regreets: chat?.regreets ?? true,
    isSpeechOnly: chat?.mode === 'simple',
    ownCharacterId: partner?.ownerId === ctx.user.id ? partner.id : null,
  };
}

export function steer(ctx: UserContext, { chatId, ...changes }: z.output<typeof steerInput>): Promise<void> {
  const { db, user } = ctx;
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const { conversation } = await sceneOf(ctx, chatId);
    // Those who are out of the room count too, since the note will still be there when they come back.
    const involvesMinor = !romanceAllowed(agesIn(ctx, await castOf(ctx, conversation)));
    assertSteeringAllowed(changes.note ?? '', { involvesMinor }, 'note');
    await db
      .update(conversations)
      .set({ ...changes, note: changes.note ?? conversation.note })
      .where(eq(conversations.id, conversation.id));
    await announceChange(ctx, conversation.id);
  });
}
