import { and, eq, inArray, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { users } from '#db/schema/accounts/accounts.ts';
import { follows, mutes } from '#db/schema/accounts/ties.ts';
import { lock } from '#db/sql.ts';
import { tieLimits, type MuteLevel } from '#domain/accounts/ties.ts';
import { minute } from '#domain/time.ts';
import type { UserContext, ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';

/**
 * For every list that offers work or comments: the viewer has neither muted nor blocked `owner`. In a prepared
 * query, pass a slot as the id, which may be given null. What is opened by its address is not filtered.
 */
export function notMutedBy(viewer: { id: string | SQLWrapper } | null, owner: SQLWrapper): SQL {
  if (!viewer) return sql`true`;
  return sql`not exists (select from ${mutes} where ${mutes.userId} = ${viewer.id} and ${mutes.mutedId} = ${owner})`;
}

const following = (userId: string, creatorId: string): SQL | undefined =>
  and(eq(follows.userId, userId), eq(follows.creatorId, creatorId));
const muting = (userId: string, mutedId: string): SQL | undefined =>
  and(eq(mutes.userId, userId), eq(mutes.mutedId, mutedId));

/** How the viewer stands to another member. */
export async function tiesTo(
  { db, user }: ViewerContext,
  memberId: string,
): Promise<{ isFollowing: boolean; muted: MuteLevel }> {
  if (!user) return { isFollowing: false, muted: 'none' };
  const [mute] = await db.select().from(mutes).where(muting(user.id, memberId));
  return {
    isFollowing: (await db.$count(follows, following(user.id, memberId))) > 0,
    muted: mute ? (mute.isBlock ? 'block' : 'mute') : 'none',
  };
}

export async function isBlockedByAny(
  { db, user }: UserContext,
  memberIds: (string | null)[],
): Promise<boolean> {
  const ids = memberIds.filter((id) => id !== null);
  return (
    (await db.$count(mutes, and(inArray(mutes.userId, ids), eq(mutes.mutedId, user.id), mutes.isBlock))) > 0
  );
}

const changes: RateLimit = { name: 'ties', hits: tieLimits.perMinute, windowMs: minute };

/** The first lock keeps the caller's limit, and the second keeps a follow from slipping past a block. */
async function changeTie(ctx: UserContext, memberId: string, change: () => Promise<void>): Promise<void> {
  const { db, user } = ctx;
  if (memberId.toLowerCase() === user.id) throw new AppError('audience.yourself', { status: 403 });
  await enforce(ctx, changes, user.id);
  await db.transaction(async () => {
    await lock(db, `ties:${user.id}`);
    await lock(db, `ties:${[user.id, memberId.toLowerCase()].sort().join()}`);
    await change();
  });
}

const tooMany = (): AppError =>
  new AppError('audience.tooMany', { status: 409, params: { max: tieLimits.most } });

/** The caller has checked that there is someone to follow. */
export function setFollowing(ctx: UserContext, creatorId: string, isFollowing: boolean): Promise<void> {
  const { db, user, clock } = ctx;
  return changeTie(ctx, creatorId, async () => {
    if (!isFollowing) return void (await db.delete(follows).where(following(user.id, creatorId)));
    if ((await tiesTo(ctx, creatorId)).muted === 'block' || (await isBlockedByAny(ctx, [creatorId])))
      throw new AppError('audience.cannotFollow', { status: 403 });
    await db
      .insert(follows)
      .values({ userId: user.id, creatorId, createdAt: clock.now() })
      .onConflictDoNothing();
    if ((await db.$count(follows, eq(follows.userId, user.id))) > tieLimits.most) throw tooMany();
  });
}

export function setMuted(ctx: UserContext, mutedId: string, level: MuteLevel): Promise<void> {
  const { db, user, clock } = ctx;
  return changeTie(ctx, mutedId, async () => {
    if (level === 'none') return void (await db.delete(mutes).where(muting(user.id, mutedId)));
    if ((await db.$count(users, and(eq(users.id, mutedId), sql`${users.status} <> 'deleted'`))) === 0)
      throw new AppError('audience.memberNotFound', { status: 404 });
    const isBlock = level === 'block';
    await db
      .insert(mutes)
      .values({ userId: user.id, mutedId, isBlock, createdAt: clock.now() })
      .onConflictDoUpdate({ target: [mutes.userId, mutes.mutedId], set: { isBlock } });
    if ((await db.$count(mutes, eq(mutes.userId, user.id))) > tieLimits.most) throw tooMany();
    if (isBlock) await db.delete(follows).where(or(following(user.id, mutedId), following(mutedId, user.id)));
  });
}
