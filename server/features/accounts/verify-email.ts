import { and, eq, isNull } from 'drizzle-orm';
import { users } from '#db/schema/accounts/accounts.ts';
import { hour } from '#domain/time.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { userTopic } from '#server/platform/events.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { linkMail, redeemLink } from './mail-links.ts';

const sends: RateLimit = { name: 'verify-email', hits: 5, windowMs: hour };

export async function sendVerification(ctx: UserContext): Promise<void> {
  if (ctx.user.emailVerifiedAt) return;
  await enforce(ctx, sends, ctx.user.id);
  await ctx.queue.enqueue(
    linkMail,
    { userId: ctx.user.id, purpose: 'verify', locale: ctx.locale },
    ctx.user.id,
  );
}

/** The rewards that waited for this are found on the user's next page. */
export async function markEmailVerified({ db, clock, events }: Services, userId: string): Promise<void> {
  await db
    .update(users)
    .set({ emailVerifiedAt: clock.now(), rewardsCheckedOn: null })
    .where(and(eq(users.id, userId), isNull(users.emailVerifiedAt)));
  await events.publish(userTopic(userId), { type: 'account' });
}

export function verifyEmail(services: Services, token: string): Promise<void> {
  return services.db.transaction(async () =>
    markEmailVerified(services, (await redeemLink(services, ['verify'], token)).userId),
  );
}
