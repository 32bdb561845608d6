import { and, eq, gt, ne, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { roomMessages, roomReaders } from '#db/schema/community/author-room.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { hasRole } from '#domain/roles.ts';
import { timestamp } from '#domain/schemas.ts';
import { minute } from '#domain/time.ts';
import { notMutedBy, photoOf } from '#server/features/accounts/index.ts';
import { defineUndo, recordAdminAction, type Undoable } from '#server/features/base/index.ts';
import { isListed } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { keyset } from '#server/platform/paging.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';

export const roomTopic = 'author-room';

export const room = z.object({
  /** Oldest first. */
  messages: z.array(
    z.object({
      id: z.string(),
      seq: z.number(),
      userId: z.string(),
      name: z.string(),
      photo: z.string().nullable(),
      isAdmin: z.boolean(),
      isMine: z.boolean(),
      text: z.string(),
      createdAt: timestamp,
    }),
  ),
  hasOlder: z.boolean(),
});

const pageSize = 50;
const posts: RateLimit = { name: 'room-post', hits: 30, windowMs: minute };

/** Anyone can become an author, so it takes an episode that readers can open to get in. */
export async function mayEnter({ db, user }: UserContext): Promise<boolean> {
  if (!hasRole(user, 'author')) return false;
  if (user.isEarlyAuthor || hasRole(user, 'admin')) return true;
  return (await db.$count(novels, and(eq(novels.authorId, user.id), isListed))) > 0;
}

/** An admin gets every message, or they could not remove it. */
function isHeardBy(user: UserContext['user']): SQL {
  return notMutedBy(hasRole(user, 'admin') ? null : user, roomMessages.userId);
}

export async function readRoom(
  { db, user }: UserContext,
  before: number | undefined,
): Promise<z.input<typeof room>> {
  const page = keyset([roomMessages.seq], { cursor: before, size: pageSize });
  const rows = await db
    .select({
      message: roomMessages,
      name: users.displayName,
      photoHash: users.photoHash,
      staffRole: users.staffRole,
    })
    .from(roomMessages)
    .innerJoin(users, eq(users.id, roomMessages.userId))
    .where(and(isHeardBy(user), page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  const { items, nextCursor } = page.of(rows, ({ message }) => [message.seq]);
  const messages = items.reverse().map((row) => ({
    ...row.message,
    name: row.name,
    photo: photoOf(row),
    isAdmin: row.staffRole === 'admin',
    isMine: row.message.userId === user.id,
  }));
  return { messages, hasOlder: nextCursor !== null };
}

export async function markRoomSeen({ db, user }: UserContext): Promise<void> {
  const seq = sql`(select coalesce(max(${roomMessages.seq}), 0) from ${roomMessages})`;
  await db
    .insert(roomReaders)
    .values({ userId: user.id, seq })
    .onConflictDoUpdate({ target: roomReaders.userId, set: { seq } });
}

/** The caller has checked that they may enter. */
export async function hasNewMessages({ db, user }: UserContext): Promise<boolean> {
  const seen = sql`coalesce((${db.select({ seq: roomReaders.seq }).from(roomReaders).where(eq(roomReaders.userId, user.id))}), 0)`;
  const unread = await db
    .select({ seq: roomMessages.seq })
    .from(roomMessages)
    .where(and(gt(roomMessages.seq, seen), ne(roomMessages.userId, user.id), isHeardBy(user)))
    .limit(1);
  return unread.length > 0;
}

export async function post(
  ctx: UserContext,
  { id, message }: { id: string; message: string },
): Promise<void> {
  await enforce(ctx, posts, ctx.user.id);
  await ctx.db
    .insert(roomMessages)
    .values({ id, userId: ctx.user.id, text: message, createdAt: ctx.clock.now() })
    .onConflictDoNothing();
  await ctx.events.publish(roomTopic, { type: 'room' });
}

export const messageUndo = defineUndo<typeof roomMessages.$inferSelect>(
  'room-message',
  async (ctx, message) => {
    await ctx.db.insert(roomMessages).values(message).onConflictDoNothing();
    await ctx.events.publish(roomTopic, { type: 'room' });
  },
);

/** One's own, or anyone's for an admin. Only its writer is given an undo. */
export function removeMessage(ctx: UserContext, id: string): Promise<Partial<Undoable>> {
  const { db, user } = ctx;
  return db.transaction(async () => {
    const [removed] = await db
      .delete(roomMessages)
      .where(
        and(eq(roomMessages.id, id), hasRole(user, 'admin') ? undefined : eq(roomMessages.userId, user.id)),
      )
      .returning();
    if (!removed) throw new AppError('server.notFound', { status: 404 });
    await ctx.events.publish(roomTopic, { type: 'room' });
    if (removed.userId === user.id) return messageUndo.offer(ctx, id, removed);
    await recordAdminAction(ctx, 'room-message.remove', id, { writer: removed.userId });
    return {};
  });
}
