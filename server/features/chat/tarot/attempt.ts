import { and, eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, type Slots } from '#db/prepared.ts';
import { tarotDraws } from '#db/schema/chat/tarot.ts';
import { lastHoldFor } from '#server/features/billing/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { Message } from '../views.ts';

const attempt = z.enum(['running', 'failed']);

export const unreadDraw = z.object({ id: z.string(), question: z.string(), attempt });

/** How the reading that was last asked for stands, for as long as there is none. */
export async function attemptOn(
  ctx: UserContext,
  { id, reading }: typeof tarotDraws.$inferSelect,
): Promise<z.output<typeof attempt> | null> {
  const hold = reading ? undefined : await lastHoldFor(ctx, { entryPoint: 'tarot-reading', request: id });
  return hold ? (hold.state === 'released' ? 'failed' : 'running') : null;
}

const readUnread = prepared((db, { conversationId }: Slots<'conversationId'>) =>
  db
    .select()
    .from(tarotDraws)
    .where(and(eq(tarotDraws.conversationId, conversationId), isNull(tarotDraws.messageId))),
);

/** The chat's reading that is being written, or that has failed with nothing said since its draw. */
export async function unreadDrawAfter(
  ctx: UserContext,
  conversationId: string,
  last: Message | undefined,
): Promise<z.input<typeof unreadDraw> | null> {
  const [draw] = await readUnread(ctx.db, { conversationId });
  const state = draw && (await attemptOn(ctx, draw));
  if (!state || (state === 'failed' && last && last.createdAt > draw.createdAt)) return null;
  return { id: draw.id, question: draw.question, attempt: state };
}
