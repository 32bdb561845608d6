import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { conversations } from '#db/schema/chat/chat.ts';
import { lockUser } from '#db/sql.ts';
import { wordingIn } from '#domain/billing/pricing.ts';
import { replyLengths, type ReplyLength } from '#domain/characters/vocabulary.ts';
import { freeTurnsFor, premiumTierId, replyOrder, replyPrice, type ReplyOrder } from '#domain/tiers.ts';
import { listTiers, quote, quoteOutput, type ModelTier } from '#server/features/billing/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { castOf } from './cast.ts';
import { findChat } from './conversation.ts';
import { announceChange } from './memory/chat-job.ts';
import { findPartner } from './partner.ts';
import { termsOf } from './pricing.ts';
import { chatInput } from './settings.ts';
import { sceneOf } from './steering/settings.ts';

const byLength = z.record(z.enum(replyLengths), z.number());
const tierView = z.object({
  id: z.string(),
  name: z.string(),
  /** Of one reply in this chat, with what its size adds. */
  prices: byLength,
});

export const tierChoice = z.object({
  tiers: z.array(tierView),
  /** Null where the member has made no choice: the free turns come first, and then `paid`. */
  chosenId: z.string().nullable(),
  /** The tier that this chat pays for. */
  paid: tierView,
  /** The names of the tier that writes free turns, and of the one that follows them in a chat with no choice. */
  freeName: z.string(),
  usualName: z.string(),
  /** The member's choice is no longer on offer. */
  isGone: z.boolean(),
  /** How many free turns one reply takes. */
  freeTurns: byLength,
  length: z.enum(replyLengths),
  /** How many steps the chat's size adds at that length. */
  steps: z.number(),
  /** The price of the next reply, whose `listPrice` has the currency of them all. */
  quote: quoteOutput,
});

export const tierInput = chatInput.extend({ tierId: z.string().min(1).max(36).nullable() });

export async function readTiers(ctx: UserContext, chatId: string): Promise<z.input<typeof tierChoice>> {
  const conversation = (await findChat(ctx, chatId)) ?? null;
  const cast = conversation ? await castOf(ctx, conversation) : [await findPartner(ctx, chatId)];
  const { tiers, basic, tier, isFallback, weight, order, priced } = await termsOf(ctx, {
    conversation,
    cast,
  });
  const each = (of: (order: ReplyOrder) => number): Record<ReplyLength, number> => ({
    short: of(replyOrder('short', weight)),
    medium: of(replyOrder('medium', weight)),
    long: of(replyOrder('long', weight)),
  });
  const view = ({ id, name, prices }: ModelTier): z.input<typeof tierView> => ({
    id,
    name: wordingIn(name, ctx.locale),
    prices: each((wanted) => replyPrice(prices, wanted)),
  });
  const hasChosen = Boolean(conversation?.tierId);
  return {
    ...order,
    tiers: tiers.map(view),
    chosenId: hasChosen ? tier.id : null,
    paid: view(tier),
    freeName: view(basic).name,
    usualName: view(tiers.find(({ id }) => id === premiumTierId) ?? basic).name,
    isGone: hasChosen && isFallback,
    freeTurns: each(freeTurnsFor),
    quote: await quote(ctx, priced),
  };
}

/** A reply that is being written keeps the tier that it was paid for. */
export function setTier(ctx: UserContext, { chatId, tierId }: z.output<typeof tierInput>): Promise<void> {
  const { db, user } = ctx;
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const { conversation: chat } = await sceneOf(ctx, chatId);
    if (tierId !== null && !(await listTiers(ctx)).some(({ id, isOffered }) => isOffered && id === tierId))
      throw new AppError('chat.tierGone', { status: 409 });
    await db.update(conversations).set({ tierId }).where(eq(conversations.id, chat.id));
    await announceChange(ctx, chat.id);
  });
}
