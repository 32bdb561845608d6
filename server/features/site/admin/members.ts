import { randomUUID } from 'node:crypto';
import { and, eq, or, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { holdsTyped } from '#db/search.ts';
import { lock, lockUser } from '#db/sql.ts';
import * as fields from '#domain/accounts/fields.ts';
import { accountStatuses } from '#domain/accounts/statuses.ts';
import { normalize } from '#domain/base/search/words.ts';
import { planTiers } from '#domain/money.ts';
import { id, line, timestamp } from '#domain/schemas.ts';
import {
  assertInBrowser,
  changeStanding,
  createLink,
  endSessionsOf,
  vouchFor,
} from '#server/features/accounts/index.ts';
import { notify, recordAdminAction } from '#server/features/base/index.ts';
import { history, type historyFilter, type historyPage } from '#server/features/billing/index.ts';
import type { User, UserContext, UserRequestContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { userTopic } from '#server/platform/events.ts';
import { cursor, keyset, type Page } from '#server/platform/paging.ts';

const staffRole = z.enum(['moderator', 'admin']).nullable();

export const member = z.object({
  id: z.string(),
  email: z.string().nullable(),
  username: z.string(),
  displayName: z.string(),
  isAuthor: z.boolean(),
  staffRole,
  planTier: z.enum(planTiers),
  status: z.enum(accountStatuses),
  emailVerifiedAt: timestamp.nullable(),
  phoneVerifiedAt: timestamp.nullable(),
  identityVerifiedAt: timestamp.nullable(),
  identityMethod: z.enum(users.identityMethod.enumValues).nullable(),
  lastLoginAt: timestamp,
  createdAt: timestamp,
});

export const membersInput = z
  .object({ query: line({ max: 254 }).optional(), cursor: cursor.optional() })
  .default({});

export const standingInput = z.object({
  id,
  isAuthor: z.boolean().optional(),
  staffRole: staffRole.optional(),
  phoneVerified: z.boolean().optional(),
  status: z.enum(accountStatuses).exclude(['deleted']).optional(),
  reason: line({ max: 200 }).optional(),
});

export const identityInput = z.object({
  id,
  /** As the proof shows it. Null withdraws the check. */
  birthDate: fields.birthDate.nullable(),
  reason: line({ min: 1, max: 200 }),
});

const pageSize = 30;

function matching(query: string): SQL | undefined {
  const needle = normalize(query).toLowerCase();
  return or(
    ...[users.email, sql`lower(${users.username})`, users.displayNameKey, sql`${users.id}::text`].map(
      (text) => holdsTyped(text, needle),
    ),
  );
}

export async function listMembers(
  { db }: UserContext,
  input: z.output<typeof membersInput>,
): Promise<Page<User>> {
  const page = keyset([users.createdAt, users.id], { cursor: input.cursor, size: pageSize });
  const rows = await db
    .select()
    .from(users)
    .where(and(input.query ? matching(input.query) : undefined, page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  return page.of(rows, (row) => [row.createdAt, row.id]);
}

export async function getMember({ db }: UserContext, userId: string): Promise<User> {
  const [found] = await db.select().from(users).where(eq(users.id, userId));
  if (!found) throw new AppError('admin.memberNotFound', { status: 404 });
  return found;
}

/** Without what each use bought, which would show whom they chat with. */
export async function memberHistory(
  ctx: UserContext,
  userId: string,
  filter: z.output<typeof historyFilter>,
): Promise<z.input<typeof historyPage>> {
  const page = await history({ ...ctx, user: await getMember(ctx, userId) }, filter);
  return { ...page, items: page.items.map((item) => ({ ...item, bought: null, orderId: null })) };
}

export function setStanding(
  ctx: UserContext,
  { id: userId, ...change }: z.output<typeof standingInput>,
): Promise<void> {
  const { db, clock } = ctx;
  return db.transaction(async () => {
    // One at a time, so that two admins cannot each remove the other.
    await lock(db, 'staff-roles');
    const before = await getMember(ctx, userId);
    if (before.status === 'deleted') throw new AppError('admin.memberNotFound', { status: 404 });
    const { isAuthor, staffRole, status, phoneVerified = before.phoneVerifiedAt !== null } = change;
    const phoneVerifiedAt = phoneVerified ? (before.phoneVerifiedAt ?? clock.now()) : null;
    await changeStanding(ctx, userId, { isAuthor, staffRole, status, phoneVerifiedAt });
    if ((await db.$count(users, and(eq(users.staffRole, 'admin'), eq(users.status, 'active')))) === 0)
      throw new AppError('admin.lastAdmin', { status: 409 });
    if (status && status !== 'active') await endSessionsOf(ctx, userId);
    else await ctx.events.publish(userTopic(userId), { type: 'account' });
    await recordAdminAction(ctx, 'member.standing', userId, change);
  });
}

export function setIdentity(
  ctx: UserContext,
  { id: userId, birthDate, reason }: z.output<typeof identityInput>,
): Promise<void> {
  return ctx.db.transaction(async () => {
    await lockUser(ctx.db, userId);
    if ((await getMember(ctx, userId)).status === 'deleted')
      throw new AppError('admin.memberNotFound', { status: 404 });
    await vouchFor(ctx, userId, birthDate);
    await ctx.events.publish(userTopic(userId), { type: 'account' });
    await recordAdminAction(ctx, 'member.identity', userId, { isVerified: birthDate !== null, reason });
  });
}

/** The link opens the account to whoever holds it, so it is only for a member whom no mail can reach, and they are told. */
export function issueResetLink(ctx: UserRequestContext, userId: string): Promise<{ path: string }> {
  assertInBrowser(ctx.request);
  return ctx.db.transaction(async () => {
    const { email, status } = await getMember(ctx, userId);
    if (email && ctx.mail.name !== 'outbox') throw new AppError('admin.resetGoesByMail', { status: 409 });
    if (status !== 'active') throw new AppError('admin.memberNotActive', { status: 409 });
    await recordAdminAction(ctx, 'member.reset-link', userId);
    await notify(ctx, [userId], {
      kind: 'resetLinkIssued',
      subject: randomUUID(),
      url: '/settings/security',
      isImportant: true,
    });
    return { path: await createLink(ctx, userId, 'admin-reset') };
  });
}
