import { and, eq, ne } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { lock } from '#db/sql.ts';
import * as fields from '#domain/accounts/fields.ts';
import { accountLimits } from '#domain/accounts/limits.ts';
import { line, text, timestamp } from '#domain/schemas.ts';
import { changeProfile, displayNameKey, photoOf } from '#server/features/accounts/index.ts';
import { assertTextAllowed } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { activity, activityOf } from './activity.ts';

export const profileInput = z.object({
  displayName: fields.displayName,
  statusMessage: line(accountLimits.statusMessage),
  bio: text(accountLimits.bio),
  /** Whether their author page shows the status message and bio. Left out, it stays as it is, which at first is no. */
  isBioPublic: z.boolean().optional(),
});

export const profile = z.object({
  displayName: z.string(),
  username: z.string(),
  email: z.string().nullable(),
  statusMessage: z.string(),
  bio: z.string(),
  photo: z.string().nullable(),
  createdAt: timestamp,
  profileUpdatedAt: timestamp.nullable(),
  activity,
});

export async function profileOf(ctx: UserContext): Promise<z.input<typeof profile>> {
  return { ...ctx.user, photo: photoOf(ctx.user), activity: await activityOf(ctx) };
}

export function updateProfile(ctx: UserContext, input: z.output<typeof profileInput>): Promise<void> {
  const { db, user } = ctx;
  const key = displayNameKey(input.displayName);
  if (input.isBioPublic ?? user.isBioPublic)
    for (const field of ['statusMessage', 'bio'] as const)
      assertTextAllowed(input[field], { involvesMinor: false }, field);
  return db.transaction(async () => {
    // Names are claimed one at a time, here and at sign-up.
    await lock(db, 'sign-up');
    if ((await db.$count(users, and(eq(users.displayNameKey, key), ne(users.id, user.id)))) > 0) {
      throw new AppError('accounts.displayNameTaken', { status: 409, field: 'displayName' });
    }
    await changeProfile(ctx, user.id, { ...input, displayNameKey: key });
  });
}
