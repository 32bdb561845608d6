import { and, eq, inArray, ne, type SQLWrapper } from 'drizzle-orm';
import { generations } from '#db/schema/ai/generations.ts';
import { holds } from '#db/schema/billing/wallet.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { readGenerations, type Status } from './status.ts';

/** Whether anyone has work of this kind running on a subject, or on any that a subquery lists. */
export async function isRunningOn(
  { db }: Services,
  subject: string | SQLWrapper,
  kind: string,
): Promise<boolean> {
  const isOn = inArray(generations.subjectId, typeof subject === 'string' ? [subject] : subject);
  const running = await db
    .select({ id: generations.id })
    .from(generations)
    .innerJoin(holds, eq(holds.id, generations.id))
    .where(and(isOn, eq(generations.kind, kind), eq(holds.state, 'held')));
  return running.length > 0;
}

/** The user's latest work of this kind on a subject, newest first. */
export function generationsOn(
  ctx: UserContext,
  subjectId: string,
  kind: string,
  limit?: number,
): Promise<Status[]> {
  return readGenerations(ctx, and(eq(generations.subjectId, subjectId), eq(generations.kind, kind)), limit);
}

/** A subquery, for the tables that keep a product under its generation's id. */
export function ownGenerationIds({ db, user }: UserContext): SQLWrapper {
  return db.select({ id: generations.id }).from(generations).where(eq(generations.userId, user.id));
}

/** The user's last work on a subject, while it runs, or after a failure that they have not dismissed. */
export async function unfinishedOn(
  ctx: UserContext,
  subjectId: string,
  kind: string,
): Promise<Status | null> {
  const [last] = await generationsOn(ctx, subjectId, kind, 1);
  return last && last.status !== 'done' && !last.isDismissed ? last : null;
}

/** Puts away a failure, or a result that the user has dealt with, or brings it back. */
export async function dismiss(ctx: UserContext, id: string, isDismissed = true): Promise<void> {
  const [ended] = await readGenerations(ctx, and(eq(generations.id, id), ne(holds.state, 'held')), 1);
  if (!ended) throw new AppError('server.notFound', { status: 404 });
  const dismissedAt = isDismissed ? ctx.clock.now() : null;
  await ctx.db.update(generations).set({ dismissedAt }).where(eq(generations.id, id));
}

/** The generation that this request already started. Unlike its price, its input cannot have changed since. */
export async function repeatOf(
  ctx: UserContext,
  requestId: string,
  kind: string,
  input: object,
): Promise<string | undefined> {
  const same = and(
    eq(holds.userId, ctx.user.id),
    eq(holds.requestId, requestId),
    eq(generations.kind, kind),
    eq(generations.input, input),
  );
  return (await readGenerations(ctx, same, 1))[0]?.id;
}
