import { ECDH } from 'node:crypto';
import { eq, or } from 'drizzle-orm';
import { z } from 'zod';
import { pushPreferences, pushSubscriptions } from '#db/schema/accounts/push.ts';
import { lock } from '#db/sql.ts';
import { pushTopics } from '#domain/base/notifications.ts';
import { hour } from '#domain/time.ts';
import type { Services, UserContext, UserRequestContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { assertInBrowser } from '../confirm-owner.ts';
import { sessionIdOf } from '../sessions.ts';

const subscribing: RateLimit = { name: 'push-subscriptions', hits: 30, windowMs: hour };

function works(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}

export const subscriptionInput = z.object({
  endpoint: z.url().max(2000),
  p256dh: z
    .base64url()
    .length(87)
    .refine((key) => works(() => ECDH.convertKey(key, 'prime256v1', 'base64url'))),
  auth: z.base64url().length(22),
  timeZone: z
    .string()
    .max(64)
    .refine((timeZone) => works(() => new Intl.DateTimeFormat('en', { timeZone }))),
});

const timeOfDay = z.iso.time({ precision: -1 });
export const preferences = z.object({
  topicsOff: z.array(z.enum(pushTopics)).max(pushTopics.length),
  quietFrom: timeOfDay,
  quietUntil: timeOfDay,
});
export type Preferences = z.output<typeof preferences>;
export const usualPreferences: Preferences = { topicsOff: [], quietFrom: '23:00', quietUntil: '07:00' };

export const pushSettings = preferences.extend({ publicKey: z.string(), isOnHere: z.boolean() });

/** It follows from the site's secret key, so every instance and a restored backup have the same one. */
export function signingKey({ keys }: Services): Buffer {
  return Buffer.from(keys.hash('push', 'vapid'), 'hex');
}

export async function readPushSettings(ctx: UserRequestContext): Promise<z.input<typeof pushSettings>> {
  const { db, user, request, push } = ctx;
  const [saved = usualPreferences] = await db
    .select()
    .from(pushPreferences)
    .where(eq(pushPreferences.userId, user.id));
  const here = await db.$count(pushSubscriptions, eq(pushSubscriptions.sessionId, sessionIdOf(request)));
  return { ...saved, publicKey: push.publicKeyOf(signingKey(ctx)), isOnHere: here > 0 };
}

export async function setPreferences({ db, user }: UserContext, wanted: Preferences): Promise<void> {
  await db
    .insert(pushPreferences)
    .values({ ...wanted, userId: user.id })
    .onConflictDoUpdate({ target: pushPreferences.userId, set: wanted });
}

export async function subscribe(
  ctx: UserRequestContext,
  input: z.output<typeof subscriptionInput>,
): Promise<void> {
  const { db, user, request, clock, push } = ctx;
  assertInBrowser(request);
  if (!push.isKnown(input.endpoint))
    throw new AppError('notifications.unknownService', { field: 'endpoint' });
  await enforce(ctx, subscribing, user.id);
  const sessionId = sessionIdOf(request);
  await db.transaction(async () => {
    await lock(db, `push:${sessionId}`);
    await db
      .delete(pushSubscriptions)
      .where(or(eq(pushSubscriptions.sessionId, sessionId), eq(pushSubscriptions.endpoint, input.endpoint)));
    await db
      .insert(pushSubscriptions)
      .values({ ...input, sessionId, userId: user.id, createdAt: clock.now() });
  });
}

export async function unsubscribe({ db, request }: UserRequestContext): Promise<void> {
  await db.delete(pushSubscriptions).where(eq(pushSubscriptions.sessionId, sessionIdOf(request)));
}
