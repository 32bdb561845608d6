import { eq, sql, type SQL } from 'drizzle-orm';
import { users } from '#db/schema/accounts/accounts.ts';
import * as fields from '#domain/accounts/fields.ts';
import { minute } from '#domain/time.ts';
import type { RequestContext, Services } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { errorText, issueText } from '#server/platform/failures.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { notAllowedFault } from './allow-list.ts';

export const uniqueFields = ['email', 'username', 'displayName'] as const;
type UniqueField = (typeof uniqueFields)[number];

export interface Availability {
  available: boolean;
  /** Why not. */
  message: string | null;
}

const checks: RateLimit = { name: 'availability', hits: 120, windowMs: 5 * minute };

export function displayNameKey(displayName: string): string {
  return displayName.normalize('NFKC').toLowerCase();
}

const matches: Record<UniqueField, (value: string) => SQL> = {
  email: (value) => eq(users.email, value),
  username: (value) => eq(sql`lower(${users.username})`, value.toLowerCase()),
  displayName: (value) => eq(users.displayNameKey, displayNameKey(value)),
};

export async function takenFault(
  { db }: Services,
  field: UniqueField,
  value: string,
): Promise<AppError | undefined> {
  const taken = (await db.$count(users, matches[field](value))) > 0;
  return taken ? new AppError(`accounts.${field}Taken`, { status: 409, field }) : undefined;
}

export async function checkAvailability(
  ctx: RequestContext,
  input: { field: UniqueField; value: string },
): Promise<Availability> {
  await enforce(ctx, checks, ctx.request.ip);
  const parsed = fields[input.field].safeParse(input.value);
  const [issue] = parsed.error?.issues ?? [];
  if (issue) return { available: false, message: issueText(ctx.locale, issue) };
  const value = parsed.data ?? '';
  const fault =
    (input.field === 'email' ? await notAllowedFault(ctx, value) : undefined) ??
    (await takenFault(ctx, input.field, value));
  return { available: !fault, message: fault ? errorText(ctx.locale, fault.code) : null };
}
