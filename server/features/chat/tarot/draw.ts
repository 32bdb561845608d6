import { randomInt } from 'node:crypto';
import { and, eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { conversations } from '#db/schema/chat/chat.ts';
import { tarotDraws } from '#db/schema/chat/tarot.ts';
import { lockUser, only } from '#db/sql.ts';
import { helpLines } from '#domain/base/safety.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { positions, spreadNames, spreads, type DrawnCard, type Spread } from '#domain/chat/spreads.ts';
import { deck } from '#domain/chat/tarot/deck.ts';
import { id, line } from '#domain/schemas.ts';
import { assertTextAllowed, romanceAllowed, suggestsSelfHarm } from '#server/features/base/index.ts';
import { quote, quoteOutput } from '#server/features/billing/index.ts';
import { publicIdOf } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { groupScene } from '../groups/scene.ts';
import { partnerInput, type Partner, type PartnerInput } from '../partner.ts';
import { agesIn, oneToOneScene, type Scene } from '../scene.ts';
import { withHelpLine } from '../turn.ts';
import { attemptOn } from './attempt.ts';

export type Draw = typeof tarotDraws.$inferSelect;

export const drawInput = partnerInput.extend({
  /** The group that it takes place in, of which the character is a member. */
  groupId: id.optional(),
  question: line(chatLimits.tarotQuestion),
  spread: z.enum(spreadNames),
});

export const drawView = z.object({
  id: z.string(),
  /** Who reads the cards, in a group. */
  readerId: z.string().nullable(),
  question: z.string(),
  spread: z.enum(spreadNames),
  cards: z.array(
    z.object({ id: z.enum(deck.map((card) => card.id)), position: z.enum(positions), reversed: z.boolean() }),
  ),
  /** Null until it has been paid for. There is one interpretation for each card. */
  reading: z.object({ interpretations: z.array(z.string()), overall: z.string() }).nullable(),
  /** How the reading that was last asked for stands, for as long as there is none. */
  attempt: z.enum(['running', 'failed']).nullable(),
  quote: quoteOutput,
  /** Given when the question suggests self-harm. */
  helpLine: z.string().nullable(),
});
export type DrawView = z.input<typeof drawView>;

/** Without replacement, from the system's secure generator. Each card is as likely to be reversed as not. */
export function dealCards(spread: Spread, below: (limit: number) => number = randomInt): DrawnCard[] {
  const pile = [...deck];
  return spreads[spread].map((position) => ({
    id: only(pile.splice(below(pile.length), 1)).id,
    position,
    reversed: below(2) === 1,
  }));
}

export async function toDrawView(ctx: UserContext, draw: Draw): Promise<DrawView> {
  const helpLine = suggestsSelfHarm(draw.question) ? helpLines[ctx.locale] : null;
  return {
    ...draw,
    helpLine,
    readerId: draw.readerId && publicIdOf({ id: draw.readerId }),
    attempt: await attemptOn(ctx, draw),
    quote: await quote(ctx, { entryPoint: 'tarot-reading' }),
  };
}

interface Sitting extends PartnerInput {
  groupId?: string;
}

export async function ownDraw({ db, user }: UserContext, drawId: string): Promise<Draw & Sitting> {
  const [row] = await db
    .select({ draw: tarotDraws, partnerId: conversations.characterId })
    .from(tarotDraws)
    .innerJoin(conversations, eq(conversations.id, tarotDraws.conversationId))
    .where(and(eq(tarotDraws.id, drawId), eq(conversations.userId, user.id)));
  const readerId = row?.partnerId ?? row?.draw.readerId;
  if (!row || !readerId) throw new AppError('tarot.notFound', { status: 404 });
  return {
    ...row.draw,
    characterId: readerId,
    [row.partnerId ? 'chatId' : 'groupId']: row.draw.conversationId,
  };
}

/** The chat that a reading takes place in, and who gives it. Call it with the user's lock. */
export async function sittingOf(
  ctx: UserContext,
  sitting: Sitting,
): Promise<{ scene: Scene; reader: Partner }> {
  const scene = await (sitting.groupId
    ? groupScene(ctx, sitting.groupId)
    : oneToOneScene(ctx, sitting.characterId, sitting.chatId));
  const reader = scene.cast.find(({ character }) => !sitting.groupId || character.id === sitting.characterId);
  if (!reader) throw new AppError('chat.speakerAway', { status: 409, field: 'characterId' });
  // A group's setting asks for three sentences of chat.
  return { scene: { ...scene, setting: undefined }, reader };
}

/** Drawing is free. A new draw replaces the chat's unread one. */
export function drawCards(ctx: UserContext, input: z.output<typeof drawInput>): Promise<DrawView> {
  const { db, user, clock } = ctx;
  const { question, spread } = input;
  return withHelpLine(ctx, question, () =>
    db.transaction(async () => {
      await lockUser(db, user.id);
      const { conversation, cast } = (await sittingOf(ctx, input)).scene;
      assertTextAllowed(question, { involvesMinor: !romanceAllowed(agesIn(ctx, cast)) }, 'question');
      await db
        .delete(tarotDraws)
        .where(and(eq(tarotDraws.conversationId, conversation.id), isNull(tarotDraws.messageId)));
      const draw = {
        conversationId: conversation.id,
        readerId: input.groupId && input.characterId,
        question,
        spread,
        cards: dealCards(spread),
        createdAt: clock.now(),
      };
      return toDrawView(ctx, only(await db.insert(tarotDraws).values(draw).returning()));
    }),
  );
}
