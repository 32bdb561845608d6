import { lockUser } from '#db/sql.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { endSubscription } from '../plans/lifecycle.ts';
import { changeSubscription, subscriptionOf, type Subscription } from '../plans/subscription.ts';

function withSubscription(ctx: UserContext, change: (current: Subscription) => Promise<void>): Promise<void> {
  return ctx.db.transaction(async () => {
    await lockUser(ctx.db, ctx.user.id);
    const current = await subscriptionOf(ctx, ctx.user.id);
    if (!current || current.state === 'expired') throw new AppError('subscriptions.none', { status: 409 });
    await change(current);
  });
}

/** The plan runs to the end of what was paid for. With a payment overdue, that is now. */
export function cancel(ctx: UserContext): Promise<void> {
  return withSubscription(ctx, (current) =>
    current.state === 'active'
      ? changeSubscription(ctx, { ...current, cancelAtPeriodEnd: true })
      : endSubscription(ctx, current),
  );
}

export function resume(ctx: UserContext): Promise<void> {
  return withSubscription(ctx, (current) =>
    changeSubscription(ctx, { ...current, cancelAtPeriodEnd: false }),
  );
}

export function switchToFree(ctx: UserContext): Promise<void> {
  return withSubscription(ctx, (current) => endSubscription(ctx, current));
}
