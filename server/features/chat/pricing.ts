// What a reply costs, and which model writes it. Each reply of a turn has a hold of its own.
import { and, desc, eq, gt, isNotNull, sql } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, type Slots } from '#db/prepared.ts';
import { messages } from '#db/schema/chat/chat.ts';
import { only } from '#db/sql.ts';
import { wordingIn } from '#domain/billing/pricing.ts';
import {
  basicTierId,
  freeTurnsFor,
  premiumTierId,
  replyOrder,
  replyPrice,
  type ReplyOrder,
} from '#domain/tiers.ts';
import { chatLimits, groupLimits } from '#domain/chat/limits.ts';
import { replySizes, styleOf } from '#domain/chat/style.ts';
import { reserveCost } from '#server/features/ai/index.ts';
import {
  listTiers,
  payment,
  planOf,
  reserve,
  type Hold,
  type ModelTier,
  type Priced,
} from '#server/features/billing/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { estimatePromptTokens, weighPrompt } from '#server/providers/model/prompt.ts';
import type { Tier } from '#server/providers/model/types.ts';
import type { Conversation, Partner } from './partner.ts';
import { recentLines } from './prompt/window.ts';

export const turnPayment = z.object({
  /** The token of one reply's price, which covers each reply of the turn. */
  quote: payment.shape.quote,
  /** Accept `quote` for later turns too. */
  dontAskAgain: z.boolean().default(false),
});
export const againInput = turnPayment.extend({ requestId: payment.shape.requestId });

/** A scene, or a chat that has not begun. */
interface PricedChat {
  conversation: Conversation | null;
  cast: Partner[];
}

interface Terms {
  /** Those on offer. */
  tiers: ModelTier[];
  basic: ModelTier;
  /** The one that is paid for. */
  tier: ModelTier;
  /** The member's choice is no longer on offer. */
  isFallback: boolean;
  weight: number;
  order: ReplyOrder;
  priced: Priced;
}

const readWeights = prepared(
  (db, { conversationId, after, limit }: Slots<'conversationId' | 'after' | 'limit'>) =>
    db
      .select({ weight: messages.promptWeight })
      .from(messages)
      .where(
        and(
          eq(messages.conversationId, conversationId),
          sql`${messages.shown}`,
          gt(messages.seq, after),
          isNotNull(messages.promptWeight),
        ),
      )
      .orderBy(desc(messages.seq))
      .limit(limit),
);

/**
 * A prompt is composed after its price was accepted, so a reply is priced by the prompts of the turn before. An import,
 * an edit or an undo can bring in text that none of them held, so the messages that the next will hold are weighed too.
 */
async function weightOf(ctx: UserContext, conversation: Conversation | null): Promise<number> {
  if (!conversation) return 0;
  const { id: conversationId, kind, lastSeq } = conversation;
  const limit = kind === 'character' ? 1 : groupLimits.repliesPerTurn;
  const [latest, lines] = await Promise.all([
    readWeights(ctx.db, { conversationId, after: lastSeq - chatLimits.pageSize, limit }),
    // The chat as it stood when the price was shown, without the message that is being sent.
    recentLines(ctx, { conversationId, seq: lastSeq + 1 }, [{}]),
  ]);
  const next = {
    system: '',
    messages: [...lines, { text: '' }].map(({ text }) => ({ role: 'user', text }) as const),
  };
  // The cache holds nothing of messages that no model has read.
  if (latest.length === 0) return estimatePromptTokens(next);
  return Math.max(weighPrompt(next), ...latest.map(({ weight }) => weight ?? 0));
}

/**
 * Free turns are Basic. A chat with no choice uses them and then pays for Premium, and a chat on any other tier than
 * Basic pays from its first reply and leaves them alone. One whose tier is gone is on Basic.
 */
export async function termsOf(ctx: UserContext, { conversation, cast }: PricedChat): Promise<Terms> {
  const { user, clock, locale } = ctx;
  const [all, { freeTurns }, weight] = await Promise.all([
    listTiers(ctx),
    planOf(ctx, user),
    weightOf(ctx, conversation),
  ]);
  const tiers = all.filter(({ isOffered }) => isOffered);
  const basic = only(tiers.filter(({ id }) => id === basicTierId));
  const chosenId = conversation?.tierId;
  const wanted = tiers.find(({ id }) => id === (chosenId ?? premiumTierId));
  const [tier, isFallback] = [wanted ?? basic, !wanted];
  const order = replyOrder(styleOf(conversation, cast).length, weight);
  const free = {
    key: `chat-turn:${user.id}:${clock.today()}`,
    limit: freeTurns,
    uses: freeTurnsFor(order),
    name: wordingIn(basic.name, locale),
  };
  const priced: Priced = {
    entryPoint: 'chat-turn',
    name: wordingIn(tier.name, locale),
    amount: replyPrice(tier.prices, order),
    mustConfirm: isFallback,
    ...((!chosenId || tier === basic) && { free }),
  };
  return { tiers, basic, tier, isFallback, weight, order, priced };
}

/** Of one reply. */
export async function turnPrice(ctx: UserContext, chat: PricedChat): Promise<Priced> {
  return (await termsOf(ctx, chat)).priced;
}

/** A reply whose price is set aside. */
export interface Booking {
  speaker: Partner;
  hold: Hold;
  tier: Tier;
}
export type Bookings = [Booking, ...Booking[]];

const usualPromptTokens = 10_000;

/** Call it with the user's lock. */
export async function reserveTurn(
  ctx: UserContext,
  chat: PricedChat & { conversation: Conversation },
  { requestId, quote, dontAskAgain: remember }: z.output<typeof againInput>,
  speakers: Partner[],
): Promise<Bookings> {
  const { basic, tier: paidTier, weight, order, priced } = await termsOf(ctx, chat);
  const [speaker, ...next] = speakers;
  if (!speaker) throw new AppError('chat.speakerAway', { status: 409 });
  const { hold, later, repeated } = await reserve(ctx, {
    ...priced,
    count: speakers.length,
    requestId,
    quote,
    remember,
    request: chat.conversation.id,
  });
  if (repeated) throw new AppError('wallet.requestReused', { status: 409 });

  const book = (speaker: Partner, hold: Hold): Booking => ({
    speaker,
    hold,
    tier: (hold.freeKey ? basic : paidTier).writer,
  });
  const bookings: Bookings = [
    book(speaker, hold),
    ...later.map((hold, index) => book(next[index] ?? speaker, hold)),
  ];
  const size = {
    inputTokens: Math.max(usualPromptTokens, weight),
    outputTokens: replySizes[order.length].maxTokens,
  };
  for (const { hold, tier } of bookings) await reserveCost(ctx, hold.id, [{ tier, ...size }]);
  return bookings;
}
