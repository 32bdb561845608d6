// The only file that knows Lucia.
import { DrizzlePostgreSQLAdapter } from '@lucia-auth/adapter-drizzle';
import { and, eq, ne } from 'drizzle-orm';
import { Lucia, TimeSpan, type DatabaseSession, type DatabaseUser } from 'lucia';
import type { Db } from '#db/connection.ts';
import { prepared, type Slots } from '#db/prepared.ts';
import { sessions, users } from '#db/schema/accounts/accounts.ts';
import { cleanText, truncate } from '#domain/text.ts';
import { after, day, hour } from '#domain/time.ts';
import type { RequestInfo, Services, User } from '#server/platform/context.ts';
import { userTopic } from '#server/platform/events.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { newSecret, sha256 } from '#server/platform/secrets.ts';

type Attributes = Pick<typeof sessions.$inferSelect, 'device' | 'lastSeenAt'>;
type Sessions = Lucia<Attributes, Omit<User, 'id'>>;

declare module 'lucia' {
  interface Register {
    Lucia: Sessions;
    DatabaseSessionAttributes: Attributes;
    DatabaseUserAttributes: Omit<User, 'id'>;
  }
}

const cookieName = 'inyeon_session';
const lifetimeMs = 365 * day;

const readSession = prepared((db, { id }: Slots<'id'>) =>
  db
    .select({ session: sessions, user: users })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(eq(sessions.id, id)),
);

/** The adapter's own lookup, which every request makes, builds its query each time. */
async function getSessionAndUser(db: Db, id: string): Promise<[DatabaseSession | null, DatabaseUser | null]> {
  const [row] = await readSession(db, { id });
  if (!row) return [null, null];
  const { userId, expiresAt, device, lastSeenAt } = row.session;
  return [
    { id, userId, expiresAt, attributes: { device, lastSeenAt } },
    { id: userId, attributes: row.user },
  ];
}

function lucia(db: Db): Sessions {
  const adapter = new DrizzlePostgreSQLAdapter(db, sessions, users);
  adapter.getSessionAndUser = (id) => getSessionAndUser(db, id);
  return new Lucia(adapter, {
    sessionExpiresIn: new TimeSpan(lifetimeMs, 'ms'),
    getSessionAttributes: (attributes) => attributes,
    getUserAttributes: (attributes) => attributes,
  });
}

async function deviceOf({ userAgent }: RequestInfo): Promise<string> {
  if (!userAgent) return '';
  const { browser, os } = (await import('bowser')).default.parse(userAgent.slice(0, 500));
  return truncate(cleanText([browser.name, os.name].filter(Boolean).join(' · ')), 60);
}

/** Any session that the browser brought along ends, so that a planted cookie gains nothing. */
export async function startSession(services: Services, request: RequestInfo, userId: string): Promise<void> {
  const previous = request.cookie(cookieName);
  if (previous) await lucia(services.db).invalidateSession(sha256(previous));
  const secret = newSecret();
  await lucia(services.db).createSession(
    userId,
    { device: await deviceOf(request), lastSeenAt: services.clock.now() },
    { sessionId: sha256(secret) },
  );
  request.setCookie(cookieName, secret, lifetimeMs);
}

export async function endSession({ db }: Services, request: RequestInfo): Promise<void> {
  const secret = request.cookie(cookieName);
  if (secret) await lucia(db).invalidateSession(sha256(secret));
  request.setCookie(cookieName, '', 0);
}

export async function userOfSession({ db, clock }: Services, request: RequestInfo): Promise<User | null> {
  const secret = request.cookie(cookieName);
  if (!secret) return null;
  const { session, user } = await lucia(db).validateSession(sha256(secret));
  if (user?.status !== 'active' || !session) return null;
  if (session.fresh) request.setCookie(cookieName, secret, lifetimeMs);
  const now = clock.now();
  if (!session.lastSeenAt || after(session.lastSeenAt, hour) < now) {
    await db.update(sessions).set({ lastSeenAt: now }).where(eq(sessions.id, session.id));
  }
  return user;
}

/** The id of the session that this request came with. */
export function sessionIdOf(request: RequestInfo): string {
  return sha256(request.cookie(cookieName) ?? '');
}

/** Signs the user out everywhere, or everywhere but in one session. Their open tabs notice at once. */
export async function endSessionsOf({ db, events }: Services, userId: string, keep = ''): Promise<void> {
  await db.delete(sessions).where(and(eq(sessions.userId, userId), ne(sessions.id, keep)));
  await events.publish(userTopic(userId), { type: 'account' });
}

export const pruneSessions: Schedule = {
  name: 'prune-sessions',
  everyMs: 6 * hour,
  run: ({ db }) => lucia(db).deleteExpiredSessions(),
};
