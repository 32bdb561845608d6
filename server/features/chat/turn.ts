// A chat turn begins at `takeTurn`, which ends by handing a pending reply to reply/write.ts.
import { and, asc, eq, gt, sql } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, type Slots } from '#db/prepared.ts';
import { messages } from '#db/schema/chat/chat.ts';
import { lockUser, only } from '#db/sql.ts';
import { helpLines } from '#domain/base/safety.ts';
import { canContinue, chatLimits } from '#domain/chat/limits.ts';
import { id, line, text } from '#domain/schemas.ts';
import {
  assertTextAllowed,
  assertSteeringAllowed,
  romanceAllowed,
  suggestsSelfHarm,
} from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { appendSaid, isAiNoticeDue, userNameIn } from './conversation.ts';
import { isMissing, restOfTurn } from './missing.ts';
import { againInput, reserveTurn, turnPayment } from './pricing.ts';
import { composeAhead } from './prompt/ahead.ts';
import { beginReplies, beginReply, pendingReply } from './reply/write.ts';
import { agesIn, type Scene } from './scene.ts';
import { clearTail, lastMessage, putAside, variantsOf } from './tail.ts';
import { messageView, toMessageView, type Message, type MessageView } from './views.ts';

export const turnInput = turnPayment.extend({
  /** Made by the caller. Sending it again returns the same turn. */
  id,
  message: text(chatLimits.message),
});
type TurnInput = z.output<typeof turnInput> & { replyToSeq?: number };

export const regenerateInput = againInput.extend({
  /** What should be different this time. It is not stored. */
  hint: line(chatLimits.hint).optional(),
});

export const turn = z.object({ message: messageView, reply: messageView.nullable() });
type Turn = z.input<typeof turn>;

/** Called with the user's lock. Throws when the user may not talk there. */
type SceneLoader = () => Promise<Scene>;

/** Saves the message and a pending reply, and returns. The replies are written whether or not anyone listens. */
export async function takeTurn(ctx: UserContext, input: TurnInput, loadScene: SceneLoader): Promise<Turn> {
  const { db, user, locale } = ctx;
  await ctx.pace('foreground');
  return withHelpLine(ctx, input.message, (helpNotice) =>
    db.transaction(async () => {
      await lockUser(db, user.id);
      const [[sent], scene] = await Promise.all([readMessage(db, { id: input.id }), loadScene()]);
      if (sent) return earlierTurn(ctx, scene, input, sent);

      const { conversation, cast } = scene;
      assertTextAllowed(input.message, { involvesMinor: !romanceAllowed(agesIn(ctx, cast)) }, 'message');
      const hasCleared = await clearTail(ctx, conversation.id);
      const replyId = crypto.randomUUID();
      const composing = hasCleared ? undefined : composeAhead(ctx, scene, replyId, input);
      const message = await appendSaid(ctx, conversation.id, userNameIn(ctx, conversation), {
        id: input.id,
        sender: 'user',
        text: input.message,
        replyToSeq: input.replyToSeq,
        unread: true,
        aiNotice: isAiNoticeDue(ctx, conversation),
        helpNotice,
      });
      const speakers = await scene.speakersFor(message);
      const bookings = await reserveTurn(ctx, scene, { ...input, requestId: input.id }, speakers);
      const reply = await beginReplies(ctx, scene, bookings, { id: replyId, composing });
      return { message: toMessageView(message, locale), reply: toMessageView(reply, locale) };
    }),
  );
}

/**
 * A new attempt at the last reply, whose id is the request's. `retry` takes only one that failed. A turn
 * that broke off goes on from there, with those who were still to speak. `continue` makes an
 * alternative that begins with the whole reply, so that the shorter one can still be chosen.
 */
export async function answerAgain(
  ctx: UserContext,
  purpose: 'retry' | 'regenerate' | 'continue',
  input: z.output<typeof regenerateInput>,
  loadScene: SceneLoader,
): Promise<MessageView> {
  const { db, user, locale, clock } = ctx;
  await ctx.pace('foreground');
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const scene = await loadScene();
    const last = await lastMessage(ctx, scene.conversation.id);
    if (last?.status === 'pending') return toMessageView(last, locale);
    const variants = last ? await variantsOf(ctx, last) : [];
    const repeated = variants.find(({ id }) => id === input.requestId);
    if (repeated) return toMessageView(repeated, locale);
    const isAnswerable = last?.kind === 'normal' || last?.kind === 'withheld';
    if (
      !last ||
      !isAnswerable ||
      (purpose === 'retry' && !variants.some(({ status }) => status === 'failed'))
    )
      throw new AppError('chat.nothingToRetry', { status: 409 });
    if ((await db.$count(messages, eq(messages.id, input.requestId))) > 0)
      throw new AppError('wallet.requestReused', { status: 409 });

    if (purpose === 'continue' && !canContinue(last))
      throw new AppError('chat.cannotContinue', { status: 409 });
    const { hint = '' } = input;
    assertSteeringAllowed(hint, { involvesMinor: !romanceAllowed(agesIn(ctx, scene.cast)) }, 'hint');
    const steering = purpose === 'continue' ? { begun: last.text } : { hint };

    if (last.sender === 'user') {
      const bookings = await reserveTurn(ctx, scene, input, await scene.speakersFor(last));
      return toMessageView(
        await beginReplies(ctx, scene, bookings, { id: input.requestId, steering }),
        locale,
      );
    }

    const speaker = scene.cast.find(({ character }) => character.id === last.speakerId);
    if (!speaker) throw new AppError('chat.speakerAway', { status: 409 });
    const bookings = await reserveTurn(ctx, scene, input, [speaker, ...(await restOfTurn(ctx, scene, last))]);
    const variant = Math.max(...variants.map((other) => other.variant)) + 1;
    await putAside(ctx, last);
    const place = {
      conversationId: last.conversationId,
      seq: last.seq,
      variant,
      replacesVariant: isMissing(last) ? null : last.variant,
      createdAt: clock.now(),
    };
    const reply = only(
      await db
        .insert(messages)
        .values({ ...pendingReply(scene, speaker, bookings[0].hold), ...place, id: input.requestId })
        .returning(),
    );
    await beginReply(ctx, { scene, reply, steering }, bookings);
    return toMessageView(reply, locale);
  });
}

const readMessage = prepared((db, { id }: Slots<'id'>) =>
  db.select().from(messages).where(eq(messages.id, id)),
);

async function earlierTurn(
  { db, locale }: UserContext,
  scene: Scene,
  input: TurnInput,
  sent: Message,
): Promise<Turn> {
  if (sent.conversationId !== scene.conversation.id || sent.sender !== 'user' || sent.text !== input.message)
    throw new AppError('wallet.requestReused', { status: 409 });
  const [next] = await db
    .select()
    .from(messages)
    .where(
      and(
        eq(messages.conversationId, sent.conversationId),
        gt(messages.seq, sent.seq),
        sql`${messages.shown}`,
      ),
    )
    .orderBy(asc(messages.seq))
    .limit(1);
  return {
    message: toMessageView(sent, locale),
    reply: next?.sender === 'character' ? toMessageView(next, locale) : null,
  };
}

/** Help does not wait for a payment, or for anything else that stopped the work. */
export async function withHelpLine<Result>(
  ctx: UserContext,
  typed: string,
  work: (needsHelp: boolean) => Promise<Result>,
): Promise<Result> {
  const needsHelp = suggestsSelfHarm(typed);
  try {
    return await work(needsHelp);
  } catch (error) {
    if (!needsHelp || !(error instanceof AppError)) throw error;
    throw new AppError(error.code, { ...error.details, helpLine: helpLines[ctx.locale] });
  }
}
