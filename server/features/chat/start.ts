import { z } from 'zod';
import { chatUnlocks } from '#db/schema/chat.ts';
import { lockUser } from '#db/sql.ts';
import { characterId, publicIdOf } from '#server/features/characters/index.ts';
import { paid, payment } from '#server/features/wallet/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { ensureConversation } from './conversation.ts';
import { assertOpen, findPartner } from './partner.ts';

export const startInput = payment.extend({ characterId });

/** With no provider to wait for, it is all one transaction, so two tabs cannot both pay. */
export function startChat(
  ctx: UserContext,
  input: z.output<typeof startInput>,
): Promise<{ charged: boolean }> {
  const { db, user } = ctx;
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const partner = await findPartner(ctx, input.characterId);
    if (partner.access !== 'locked') {
      assertOpen(partner);
      await ensureConversation(ctx, partner);
      return { charged: false };
    }

    const { character } = partner;
    await paid(
      ctx,
      { ...input, entryPoint: 'character-chat-start', request: character.id },
      {
        produce: () => Promise.resolve(),
        async save() {
          await db.insert(chatUnlocks).values({ userId: user.id, characterId: character.id });
          const { id } = await ensureConversation(ctx, partner);
          return { id, title: character.name, url: `/chat/${publicIdOf(character)}` };
        },
      },
    );
    return { charged: true };
  });
}
