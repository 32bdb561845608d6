import { randomUUID } from 'node:crypto';
import { and, desc, eq } from 'drizzle-orm';
import { z } from 'zod';
import { apiTokens, users } from '#db/schema/accounts/accounts.ts';
import { lockUser, only } from '#db/sql.ts';
import { accountLimits } from '#domain/accounts/limits.ts';
import { timestamp } from '#domain/schemas.ts';
import { after, minute } from '#domain/time.ts';
import type { Services, User, UserContext, UserRequestContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { once } from '#server/platform/once.ts';
import { newSecret, sha256 } from '#server/platform/secrets.ts';
import { assertInBrowser } from './confirm-owner.ts';

export const apiToken = z.object({
  id: z.string(),
  name: z.string(),
  hint: z.string(),
  lastUsedAt: timestamp.nullable(),
  createdAt: timestamp,
});
type ApiToken = z.input<typeof apiToken>;

export function listTokens({ db, user }: UserContext): Promise<ApiToken[]> {
  return db.select().from(apiTokens).where(eq(apiTokens.userId, user.id)).orderBy(desc(apiTokens.createdAt));
}

export async function createToken(
  ctx: UserRequestContext,
  { name, requestId }: { name: string; requestId?: string },
): Promise<ApiToken & { token: string }> {
  const { db, clock, user, request } = ctx;
  assertInBrowser(request);
  return db.transaction(async () => {
    await lockUser(db, user.id);
    // Its secret is not stored, so a repeat replaces the token that nobody got to see.
    const { id } = await once(ctx, { requestId, name }, () => Promise.resolve({ id: randomUUID() }));
    await db.delete(apiTokens).where(eq(apiTokens.id, id));
    const max = accountLimits.tokensPerUser;
    if ((await db.$count(apiTokens, eq(apiTokens.userId, user.id))) >= max) {
      throw new AppError('accounts.tooManyTokens', { params: { max } });
    }
    const token = `iny_${newSecret()}`;
    const values = {
      id,
      userId: user.id,
      name,
      hash: sha256(token),
      hint: token.slice(-4),
      createdAt: clock.now(),
    };
    return { ...only(await db.insert(apiTokens).values(values).returning()), token };
  });
}

export async function revokeToken({ db, user }: UserContext, id: string): Promise<void> {
  const [revoked] = await db
    .delete(apiTokens)
    .where(and(eq(apiTokens.id, id), eq(apiTokens.userId, user.id)))
    .returning();
  if (!revoked) throw new AppError('accounts.tokenNotFound', { status: 404 });
}

export async function userOfToken({ db, clock }: Services, token: string): Promise<User | null> {
  const [found] = await db
    .select({ user: users, id: apiTokens.id, lastUsedAt: apiTokens.lastUsedAt })
    .from(apiTokens)
    .innerJoin(users, eq(users.id, apiTokens.userId))
    .where(eq(apiTokens.hash, sha256(token)));
  if (found?.user.status !== 'active') return null;
  const now = clock.now();
  if (!found.lastUsedAt || after(found.lastUsedAt, minute) < now) {
    await db.update(apiTokens).set({ lastUsedAt: now }).where(eq(apiTokens.id, found.id));
  }
  return found.user;
}
