import { z } from 'zod';
import { chatUnlocks } from '#db/schema/chat/chat.ts';
import { lockUser } from '#db/sql.ts';
import { track } from '#server/features/base/index.ts';
import { paid, payment, type Payment } from '#server/features/billing/index.ts';
import { characterId, publicIdOf } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { ensureConversation } from './conversation.ts';
import { assertOpen, findPartner, type Partner } from './partner.ts';

export const startInput = payment.extend({ characterId });

/** Pays the chat-start price for a locked partner. Call it with the user's lock. */
export async function unlock(ctx: UserContext, { character }: Partner, accepted: Payment): Promise<void> {
  await paid(
    ctx,
    { ...accepted, entryPoint: 'character-chat-start', request: character.id },
    {
      produce: () => Promise.resolve(),
      async save() {
        await ctx.db.insert(chatUnlocks).values({ userId: ctx.user.id, characterId: character.id });
        await track(ctx, 'chat_started_with_payment', { characterId: character.id });
        return { id: character.id, title: character.name, url: `/chat/${publicIdOf(character)}` };
      },
    },
  );
}

/** With no provider to wait for, it is all one transaction, so two tabs cannot both pay. */
export function startChat(
  ctx: UserContext,
  input: z.output<typeof startInput>,
): Promise<{ charged: boolean }> {
  return ctx.db.transaction(async () => {
    await lockUser(ctx.db, ctx.user.id);
    const partner = await findPartner(ctx, input.characterId);
    const charged = partner.access === 'locked';
    if (charged) await unlock(ctx, partner, input);
    else assertOpen(partner);
    await ensureConversation(ctx, partner);
    return { charged };
  });
}
