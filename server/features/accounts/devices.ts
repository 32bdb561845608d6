import { and, desc, eq } from 'drizzle-orm';
import { z } from 'zod';
import { sessions } from '#db/schema/accounts/accounts.ts';
import { timestamp } from '#domain/schemas.ts';
import type { UserRequestContext } from '#server/platform/context.ts';
import { userTopic } from '#server/platform/events.ts';
import { assertInBrowser } from './confirm-owner.ts';
import { endSessionsOf, sessionIdOf } from './sessions.ts';

export const device = z.object({
  id: z.string(),
  device: z.string(),
  lastSeenAt: timestamp.nullable(),
  isThisOne: z.boolean(),
});

const maxListed = 50;

export async function listDevices({
  db,
  user,
  request,
}: UserRequestContext): Promise<z.input<typeof device>[]> {
  const rows = await db
    .select()
    .from(sessions)
    .where(eq(sessions.userId, user.id))
    .orderBy(desc(sessions.lastSeenAt))
    .limit(maxListed);
  return rows.map((session) => ({ ...session, isThisOne: session.id === sessionIdOf(request) }));
}

/** One device, or with no id, all but this one. */
export async function signOutDevices(ctx: UserRequestContext, id: string | undefined): Promise<void> {
  const { db, user, request, events } = ctx;
  assertInBrowser(request);
  if (id === undefined) return endSessionsOf(ctx, user.id, sessionIdOf(request));
  await db.delete(sessions).where(and(eq(sessions.id, id), eq(sessions.userId, user.id)));
  await events.publish(userTopic(user.id), { type: 'account' });
}
