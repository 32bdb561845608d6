import { and, eq, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { connections } from '#db/schema/accounts/sign-up.ts';
import { lockUser } from '#db/sql.ts';
import { identityProviders, type IdentityProviderName } from '#domain/accounts/sign-up.ts';
import type { Services, UserContext, UserRequestContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Job } from '#server/platform/queue.ts';
import type { Identity } from '#server/providers/identity/types.ts';
import { assertInBrowser, passwordHashOf } from './confirm-owner.ts';

/** Someone whom a provider has vouched for. */
export interface Vouched extends Identity {
  provider: IdentityProviderName;
}

type Link = Pick<Vouched, 'provider' | 'subject' | 'token'>;

export const providerName = z.enum(identityProviders);

export function offeredProviders({ signInProviders }: Services): IdentityProviderName[] {
  return identityProviders.filter((name) => signInProviders[name]);
}

export function isConnection({ provider, subject }: Link): SQL | undefined {
  return and(eq(connections.provider, provider), eq(connections.subject, subject));
}

const ofMember = (userId: string, provider?: IdentityProviderName): SQL | undefined =>
  and(eq(connections.userId, userId), provider && eq(connections.provider, provider));

/** Sealed, and with no member's id, so that the job outlives the account and says nothing about it. */
export const unlinkAtProvider: Job<{ sealed: string }> = {
  name: 'unlink-at-provider',
  retries: 14,
  async run({ db, keys, log, signInProviders }, { sealed }) {
    const link = keys.unseal('unlink', sealed) as Link | undefined;
    // They may have linked it again while the provider was down.
    if (link && (await db.$count(connections, isConnection(link))) > 0) return;
    if (!link || !(await signInProviders[link.provider]?.unlink?.(link)))
      log.warn({ provider: link?.provider }, 'an account could not be unlinked at its provider');
  },
};

/** Removes one of a member's connections, or all, here and then at the provider. Call it in a transaction. */
export async function disconnect(
  { db, keys, queue, signInProviders }: Services,
  userId: string,
  only?: IdentityProviderName,
): Promise<void> {
  const removed = await db.delete(connections).where(ofMember(userId, only)).returning();
  for (const { provider, subject, token } of removed) {
    if (!signInProviders[provider]?.unlink) continue;
    const kept = keys.unseal('connection', token ?? undefined) as Pick<Link, 'token'> | undefined;
    await queue.enqueue(unlinkAtProvider, { sealed: keys.seal('unlink', { provider, subject, ...kept }) });
  }
}

/** Links it, or keeps the newer token of a link that stands. */
export function connect(services: Services, userId: string, link: Link): Promise<void> {
  const { db, keys, clock } = services;
  const { provider, subject } = link;
  const token = link.token && keys.seal('connection', { token: link.token });
  return db.transaction(async () => {
    await lockUser(db, userId);
    const [own] = await db.select().from(connections).where(ofMember(userId, provider));
    if (own?.subject === subject) {
      if (token) await db.update(connections).set({ token }).where(isConnection(link));
      return;
    }
    // On a shared computer, the provider may answer for someone else, who would then have the only way in.
    if (own) throw new AppError('accounts.providerLinked', { status: 409 });
    const added = await db
      .insert(connections)
      .values({ provider, subject, userId, token, createdAt: clock.now() })
      .onConflictDoNothing()
      .returning();
    if (added.length === 0) throw new AppError('accounts.providerTaken', { status: 409 });
  });
}

export async function linkedProviders({ db }: Services, userId: string): Promise<IdentityProviderName[]> {
  return (await db.select().from(connections).where(ofMember(userId))).map(({ provider }) => provider);
}

export const connection = z.object({
  provider: providerName,
  isLinked: z.boolean(),
  isLastWayIn: z.boolean(),
});

/** What the site offers, and what the member linked before the site stopped offering it. */
export async function listConnections(ctx: UserContext): Promise<z.input<typeof connection>[]> {
  const linked = await linkedProviders(ctx, ctx.user.id);
  const offered = offeredProviders(ctx);
  const hasPassword = (await passwordHashOf(ctx)) !== undefined;
  const worksWithout = (provider: IdentityProviderName): boolean =>
    hasPassword || linked.some((other) => other !== provider && offered.includes(other));
  return identityProviders
    .filter((provider) => offered.includes(provider) || linked.includes(provider))
    .map((provider) => {
      const isLinked = linked.includes(provider);
      return { provider, isLinked, isLastWayIn: isLinked && !worksWithout(provider) };
    });
}

export function unlink(ctx: UserRequestContext, provider: IdentityProviderName): Promise<void> {
  assertInBrowser(ctx.request);
  return ctx.db.transaction(async () => {
    await lockUser(ctx.db, ctx.user.id);
    if ((await listConnections(ctx)).some((each) => each.provider === provider && each.isLastWayIn))
      throw new AppError('accounts.lastWayIn', { status: 409 });
    await disconnect(ctx, ctx.user.id, provider);
  });
}
