import { z } from 'zod';
import { passwords, users } from '#db/schema/accounts/accounts.ts';
import { lock, only } from '#db/sql.ts';
import * as fields from '#domain/accounts/fields.ts';
import { accountLimits } from '#domain/accounts/limits.ts';
import { ageOn, hour } from '#domain/time.ts';
import { track } from '#server/features/base/index.ts';
import { granted } from '#server/features/billing/index.ts';
import type { RequestContext, Services, UserRequestContext } from '#server/platform/context.ts';
import { AppError, throwAll } from '#server/platform/errors.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { notAllowedFault } from './allow-list.ts';
import { displayNameKey, takenFault, uniqueFields } from './availability.ts';
import { connect, type Vouched } from './connections.ts';
import { consentAnswers, consentFaults, recordConsents } from './consents.ts';
import { linkMail } from './mail-links.ts';
import { hashPassword, passwordFault } from './passwords.ts';
import { phoneNumber, sendPhoneCode } from './phone.ts';
import { grantSignUpReward } from './rewards/claim.ts';
import { startSession } from './sessions.ts';
import { toViewer, viewer } from './viewer.ts';

export const signUpInput = consentAnswers.extend({
  email: fields.email,
  password: fields.password,
  username: fields.username,
  displayName: fields.displayName,
  birthDate: fields.birthDate,
  /** A code is sent to it. The number counts once `verifyPhone` has that. */
  phone: phoneNumber.optional(),
  terms: z.boolean('accounts.termsRequired').refine(Boolean, 'accounts.termsRequired'),
});
type SignUp = z.output<typeof signUpInput>;

export const joined = z.object({ viewer, reward: z.array(granted), isCodeSent: z.boolean() });
export type Joined = z.input<typeof joined>;

const attempts: RateLimit = { name: 'sign-up', hits: 60, windowMs: hour };

function birthDateFault({ clock }: Services, birthDate: string): AppError | undefined {
  const age = ageOn(birthDate, clock.today());
  const { min, max } = accountLimits.age;
  if (age < 0 || age > max) return new AppError('accounts.birthDateInvalid', { field: 'birthDate' });
  return age < min ? new AppError('accounts.tooYoung', { field: 'birthDate', params: { min } }) : undefined;
}

/** The account stands whether or not the text goes out, and the code can be asked for again. */
async function sendFirstCode(ctx: UserRequestContext, phone: string | undefined): Promise<boolean> {
  try {
    if (phone) await sendPhoneCode(ctx, phone);
    return phone !== undefined;
  } catch (error) {
    if (error instanceof AppError) return false;
    throw error;
  }
}

type Credentials = { password: string } | { identity: Vouched };

/** Every sign-up, with a password or through a provider. */
export async function createAccount(
  ctx: RequestContext,
  input: Omit<SignUp, 'password' | 'email'> & { email: string | null },
  credentials: Credentials,
): Promise<Joined> {
  const { db, clock, keys, request } = ctx;
  await enforce(ctx, attempts, request.ip);
  throwAll([await notAllowedFault(ctx, input.email)]);
  const identity = 'identity' in credentials ? credentials.identity : undefined;
  const password = 'password' in credentials ? credentials.password : undefined;
  const faults = [
    password === undefined ? undefined : await passwordFault(ctx, password),
    birthDateFault(ctx, input.birthDate),
    ...consentFaults(input),
  ];
  const hash = password === undefined ? undefined : await hashPassword(password);

  const { user, reward } = await db.transaction(async () => {
    // One at a time, so that the loser of a race is told which name was taken.
    await lock(db, 'sign-up');
    for (const field of uniqueFields)
      if (input[field] !== null) faults.push(await takenFault(ctx, field, input[field]));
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
          // Google vouches by its verified email.
          joinedThrough:
            identity && identity.provider !== 'google'
              ? keys.hash(identity.provider, identity.subject)
              : null,
          emailVerifiedAt: identity?.emailVerified ? now : null,
          locale: ctx.locale,
          theme: ctx.theme,
          termsAcceptedAt: now,
          lastLoginAt: now,
          createdAt: now,
        })
        .returning(),
    );
    if (hash) await db.insert(passwords).values({ userId: user.id, hash });
    if (identity) await connect(ctx, user.id, identity);
    await recordConsents({ ...ctx, user }, input);
    if (email && !user.emailVerifiedAt && ctx.mail.name !== 'outbox')
      await ctx.queue.enqueue(linkMail, { userId: user.id, purpose: 'verify', locale: ctx.locale });
    return { user, reward: await grantSignUpReward(ctx, user) };
  });
  await startSession(ctx, request, user.id);
  await track({ ...ctx, user }, 'signed_up', { method: identity?.provider ?? 'password' });
  return {
    viewer: toViewer(ctx, user),
    reward,
    isCodeSent: await sendFirstCode({ ...ctx, user }, input.phone),
  };
}

export function signUp(ctx: RequestContext, { password, ...input }: SignUp): Promise<Joined> {
  return createAccount(ctx, input, { password });
}
