import { and, eq, lte } from 'drizzle-orm';
import { novels } from '#db/schema/novels/novels.ts';
import { newAuthorLimits } from '#domain/novels/limits.ts';
import { maySell } from '#domain/roles.ts';
import { after, day } from '#domain/time.ts';
import { changeStanding } from '#server/features/accounts/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { withAllowance, type RateLimit } from '#server/platform/rate-limit.ts';

export const allowances = {
  novel: { name: 'new-author-novels', hits: newAuthorLimits.novelsPerDay, windowMs: day },
  episode: { name: 'new-author-episodes', hits: newAuthorLimits.publishingsPerDay, windowMs: day },
} satisfies Record<string, RateLimit>;

async function isNewAuthor({ db, user, clock }: UserContext): Promise<boolean> {
  if (user.isEarlyAuthor || user.staffRole === 'admin') return false;
  const longAgo = after(clock.now(), -newAuthorLimits.days * day);
  return (
    (await db.$count(novels, and(eq(novels.authorId, user.id), lte(novels.firstPublishedAt, longAgo)))) === 0
  );
}

/** Starting a novel or publishing in one makes a member an author. A new one may do only so much of each. */
export async function asAuthor<Result>(
  ctx: UserContext,
  what: keyof typeof allowances,
  work: () => Promise<Result>,
): Promise<Result> {
  const { user } = ctx;
  const result = await ((await isNewAuthor(ctx))
    ? withAllowance(ctx, allowances[what], user.id, work)
    : work());
  if (!user.isAuthor) await changeStanding(ctx, user.id, { isAuthor: true });
  return result;
}

export function assertMaySell({ user }: UserContext): void {
  if (!maySell(user)) throw new AppError('studio.cannotSell', { status: 403 });
}
