import { z } from 'zod';
import { passwords, users } from '#db/schema/accounts.ts';
import { lock, only } from '#db/sql.ts';
import * as fields from '#domain/accounts/fields.ts';
import { accountLimits } from '#domain/accounts/limits.ts';
import { ageOn, hour } from '#domain/time.ts';
import { grantSignUpReward } from '#server/features/rewards/index.ts';
import type { Granted } from '#server/features/wallet/index.ts';
import type { RequestContext, Services } from '#server/platform/context.ts';
import { AppError, throwAll } from '#server/platform/errors.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { displayNameKey, takenFault, uniqueFields } from './availability.ts';
import { hashPassword, passwordFault } from './passwords.ts';
import { startSession } from './sessions.ts';
import { toViewer, type Viewer } from './viewer.ts';

export const signUpInput = z.object({
  email: fields.email,
  password: fields.password,
  username: fields.username,
  displayName: fields.displayName,
  birthDate: fields.birthDate,
  terms: z.boolean('accounts.termsRequired').refine(Boolean, 'accounts.termsRequired'),
});
type SignUp = z.output<typeof signUpInput>;

const attempts: RateLimit = { name: 'sign-up', hits: 60, windowMs: hour };

function birthDateFault({ clock }: Services, birthDate: string): AppError | undefined {
  const age = ageOn(birthDate, clock.today());
  const { min, max } = accountLimits.age;
  if (age < 0 || age > max) return new AppError('accounts.birthDateInvalid', { field: 'birthDate' });
  return age < min ? new AppError('accounts.tooYoung', { field: 'birthDate', params: { min } }) : undefined;
}

export async function signUp(
  ctx: RequestContext,
  input: SignUp,
): Promise<{ viewer: Viewer; reward: Granted[] }> {
  const { db, clock, request } = ctx;
  await enforce(ctx, attempts, request.ip);
  const faults = [await passwordFault(ctx, input.password), birthDateFault(ctx, input.birthDate)];
  const hash = await hashPassword(input.password);

  const { user, reward } = await db.transaction(async () => {
    // One at a time, so that the loser of a race is told which name was taken.
    await lock(db, 'sign-up');
    for (const field of uniqueFields) faults.push(await takenFault(ctx, field, input[field]));
    throwAll(faults);

    const now = clock.now();
    const { email, username, displayName, birthDate } = input;
    const user = only(
      await db
        .insert(users)
        .values({
          email,
          username,
          displayName,
          displayNameKey: displayNameKey(displayName),
          birthDate,
          locale: ctx.locale,
          theme: ctx.theme,
          termsAcceptedAt: now,
          lastLoginAt: now,
          createdAt: now,
        })
        .returning(),
    );
    await db.insert(passwords).values({ userId: user.id, hash });
    return { user, reward: await grantSignUpReward(ctx, user.id) };
  });
  await startSession(ctx, request, user.id);
  return { viewer: toViewer(ctx, user), reward };
}
