import { setTimeout as delay } from 'node:timers/promises';
import { z } from 'zod';
import { lockUser, only } from '#db/sql.ts';
import { absenceOf, type Absence } from '#domain/chat/absence.ts';
import { withFreeCall } from '#server/features/ai/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { translator } from '#server/platform/i18n.ts';
import { appendMessage, findChat, isAiNoticeDue } from './conversation.ts';
import type { PartnerInput } from './partner.ts';
import type { Conversation } from './partner.ts';
import { finishReply, openStream, pendingReply, writeReply, type Attempt } from './reply/write.ts';
import { oneToOneScene, type Scene } from './scene.ts';
import { lastMessage } from './tail.ts';
import type { Message } from './views.ts';

interface Remark {
  kind: 'regreeting' | 'followUp';
  direction: string;
  /** Said when there is no model to ask, or it fails. */
  fallback: string;
  delayMs?: number;
}

/** Has the character say something unasked, for free. Call it with the user's lock, when no reply is pending. */
export async function beginRemark(ctx: UserContext, scene: Scene, remark: Remark): Promise<void> {
  const { db, user, tasks } = ctx;
  const { kind, direction, fallback, delayMs = 0 } = remark;
  const speaker = only(scene.cast);
  const aiNotice = isAiNoticeDue(ctx, scene.conversation);
  const reply = await appendMessage(ctx, scene.conversation.id, {
    ...pendingReply(scene, speaker),
    kind,
    aiNotice,
  });
  const stream = await openStream(ctx, reply);
  const attempt: Attempt = {
    scene,
    speaker,
    reply,
    stream,
    tier: 'fast',
    steering: { direction },
    fallback,
  };

  tasks.run(kind, async () => {
    try {
      await delay(delayMs);
      const written = await withFreeCall(ctx, () => writeReply(ctx, attempt, tasks.stopping)).catch(
        (error: unknown) => {
          if (!(error instanceof AppError)) throw error;
          return { text: fallback };
        },
      );
      await db.transaction(async () => {
        await lockUser(db, user.id);
        await finishReply(ctx, attempt, written);
      });
    } finally {
      stream.close();
    }
  });
}

const absences: Record<Exclude<Absence, 'none'>, string> = {
  minutes: 'a few minutes',
  hour: 'about an hour',
  hours: 'some hours',
  day: 'about a day',
  days: 'several days',
  weeks: 'more than a week',
  months: 'more than a month',
};

/** `none` where the member has switched it off, within five minutes, while a reply is due, and while the character's last greeting is unanswered. */
export function absenceAfter(
  { clock }: UserContext,
  chat: Conversation | null | undefined,
  last: Message | undefined,
): Absence {
  if (!chat?.regreets || chat.isArchived) return 'none';
  if (last?.status !== 'done' || last.kind === 'greeting' || last.kind === 'regreeting') return 'none';
  // Branching or rewinding to an old message is no absence.
  return absenceOf(clock.now().getTime() - Math.max(last.createdAt.getTime(), chat.lastMessageAt.getTime()));
}

export const greeted = z.object({ greeted: z.boolean() });

export function greetAgain(
  ctx: UserContext,
  { characterId, chatId }: PartnerInput,
): Promise<z.input<typeof greeted>> {
  return ctx.db.transaction(async () => {
    await lockUser(ctx.db, ctx.user.id);
    const conversation = await findChat(ctx, chatId ?? characterId);
    const absence = absenceAfter(
      ctx,
      conversation,
      conversation && (await lastMessage(ctx, conversation.id)),
    );
    if (absence === 'none') return { greeted: false };
    await beginRemark(ctx, await oneToOneScene(ctx, characterId, chatId), {
      kind: 'regreeting',
      direction: `The user has just come back after ${absences[absence]} and has not said anything yet. Greet them in a sentence or two that suit that gap, without reproach. If something that you remember was due to happen meanwhile, ask about it.`,
      fallback: translator(ctx.locale)(`chat:regreeting.${absence}`),
    });
    return { greeted: true };
  });
}
