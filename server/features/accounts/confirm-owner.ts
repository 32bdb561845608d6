import { eq } from 'drizzle-orm';
import { passwords } from '#db/schema/accounts/accounts.ts';
import { minute } from '#domain/time.ts';
import type { RequestInfo, UserContext, UserRequestContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { passwordMatches } from './passwords.ts';

const attempts: RateLimit = { name: 'confirm-owner', hits: 10, windowMs: 15 * minute };

/** A leaked API token must not be able to take the account over, or outlive its own revocation. */
export function assertInBrowser(request: RequestInfo): void {
  if (request.bearer !== undefined) throw new AppError('accounts.browserOnly', { status: 403 });
}

export async function passwordHashOf({ db, user }: UserContext): Promise<string | undefined> {
  const [row] = await db.select().from(passwords).where(eq(passwords.userId, user.id));
  return row?.hash;
}

/** Before a change that cannot be taken back. An account made through a provider has no password to ask for. */
export async function confirmOwner(ctx: UserRequestContext, currentPassword: string): Promise<void> {
  assertInBrowser(ctx.request);
  await enforce(ctx, attempts, ctx.user.id);
  const hash = await passwordHashOf(ctx);
  if (hash !== undefined && !(await passwordMatches(currentPassword.normalize('NFC'), hash))) {
    throw new AppError('accounts.wrongPassword', { field: 'currentPassword' });
  }
}
