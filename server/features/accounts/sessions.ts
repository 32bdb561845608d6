// The only file that knows Lucia.
import { DrizzlePostgreSQLAdapter } from '@lucia-auth/adapter-drizzle';
import { Lucia, TimeSpan } from 'lucia';
import type { Db } from '#db/connection.ts';
import { sessions, users } from '#db/schema/accounts.ts';
import { day, hour } from '#domain/time.ts';
import type { RequestInfo, Services, User } from '#server/platform/context.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { newSecret, sha256 } from '#server/platform/secrets.ts';

type Sessions = Lucia<Record<never, never>, Omit<User, 'id'>>;

declare module 'lucia' {
  interface Register {
    Lucia: Sessions;
    DatabaseUserAttributes: Omit<User, 'id'>;
  }
}

const cookieName = 'inyeon_session';
const lifetimeMs = 365 * day;

function lucia(db: Db): Sessions {
  return new Lucia(new DrizzlePostgreSQLAdapter(db, sessions, users), {
    sessionExpiresIn: new TimeSpan(lifetimeMs, 'ms'),
    getUserAttributes: (attributes) => attributes,
  });
}

/** Any session that the browser brought along ends, so that a planted cookie gains nothing. */
export async function startSession(services: Services, request: RequestInfo, userId: string): Promise<void> {
  const previous = request.cookie(cookieName);
  if (previous) await lucia(services.db).invalidateSession(sha256(previous));
  const secret = newSecret();
  await lucia(services.db).createSession(userId, {}, { sessionId: sha256(secret) });
  request.setCookie(cookieName, secret, lifetimeMs);
}

export async function endSession({ db }: Services, request: RequestInfo): Promise<void> {
  const secret = request.cookie(cookieName);
  if (secret) await lucia(db).invalidateSession(sha256(secret));
  request.setCookie(cookieName, '', 0);
}

export async function userOfSession({ db }: Services, request: RequestInfo): Promise<User | null> {
  const secret = request.cookie(cookieName);
  if (!secret) return null;
  const { session, user } = await lucia(db).validateSession(sha256(secret));
  if (session?.fresh) request.setCookie(cookieName, secret, lifetimeMs);
  return user;
}

export const pruneSessions: Schedule = {
  name: 'prune-sessions',
  everyMs: 6 * hour,
  run: ({ db }) => lucia(db).deleteExpiredSessions(),
};
