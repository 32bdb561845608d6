import { eq } from 'drizzle-orm';
import { prepared, type Slots } from '#db/prepared.ts';
import { users } from '#db/schema/accounts/accounts.ts';
import { only } from '#db/sql.ts';
import type { Locale } from '#domain/locale.ts';
import type { RequestContext, RequestInfo, Services, UserContext } from '#server/platform/context.ts';
import { userOfToken } from './api-tokens.ts';
import { preferencesOf } from './preferences.ts';
import { userOfSession } from './sessions.ts';

/** Who is calling. A request with a token never falls back on its cookie. */
export async function createRequestContext(
  services: Services,
  request: RequestInfo,
): Promise<RequestContext> {
  const user = await (request.bearer === undefined
    ? userOfSession(services, request)
    : userOfToken(services, request.bearer));
  return { ...services, request, user, ...preferencesOf(request, user) };
}

const readUser = prepared((db, { userId }: Slots<'userId'>) =>
  db.select().from(users).where(eq(users.id, userId)),
);

/** For a job that works on a user's behalf. */
export async function createUserContext(
  services: Services,
  userId: string,
  locale?: Locale,
): Promise<UserContext> {
  const user = only(await readUser(services.db, { userId }));
  return { ...services, user, locale: locale ?? user.locale };
}
