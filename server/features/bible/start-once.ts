import { lockUser } from '#db/sql.ts';
import { isRunningOn } from '#server/features/ai/index.ts';
import { findHold, type Charge } from '#server/features/billing/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';

/** Starts a generation, unless this request already did or another is at work on the same subject. */
export function startOnce(
  ctx: UserContext,
  charge: Charge & { request: string },
  start: () => Promise<string>,
): Promise<{ generationId: string }> {
  return ctx.db.transaction(async () => {
    await lockUser(ctx.db, ctx.user.id);
    const first = await findHold(ctx, charge);
    if (first) return { generationId: first.id };
    if (await isRunningOn(ctx, charge.request, charge.entryPoint))
      throw new AppError('bible.alreadyRunning', { status: 409 });
    return { generationId: await start() };
  });
}
