import { and, eq, gt, inArray, type SQL } from 'drizzle-orm';
import { mailLinks, users } from '#db/schema/accounts/accounts.ts';
import type { Locale } from '#domain/locale.ts';
import { after, hour } from '#domain/time.ts';
import type { Services } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { translator } from '#server/platform/i18n.ts';
import type { Job } from '#server/platform/queue.ts';
import { newSecret, sha256 } from '#server/platform/secrets.ts';

const links = {
  verify: { path: '/verify-email', hours: 24 },
  reset: { path: '/reset-password', hours: 1 },
  // Handed over in person or by message, which takes longer than a mail.
  'admin-reset': { path: '/reset-password', hours: 24 },
} as const;
type Purpose = keyof typeof links;

/** Returns the link's path. */
export async function createLink({ db, clock }: Services, userId: string, purpose: Purpose): Promise<string> {
  const { path, hours } = links[purpose];
  const token = newSecret();
  await db
    .insert(mailLinks)
    .values({ hash: sha256(token), userId, purpose, expiresAt: after(clock.now(), hours * hour) });
  return `${path}?token=${token}`;
}

/** The job makes the token itself, so that the queue holds neither a secret nor an address. */
export const linkMail: Job<{ userId: string; purpose: 'verify' | 'reset'; locale: Locale }> = {
  name: 'link-mail',
  retries: 6,
  priority: 'vital',
  async run(services, { userId, purpose, locale }) {
    const { db, mail, address } = services;
    // The row is held while the link is made, so that no link is sent to an address that has since been replaced.
    const letter = await db.transaction(async () => {
      const [user] = await db
        .select()
        .from(users)
        .where(and(eq(users.id, userId), eq(users.status, 'active')))
        .for('share');
      if (!user?.email) return undefined;
      return { to: user.email, name: user.displayName, path: await createLink(services, userId, purpose) };
    });
    if (!letter) return;
    const t = translator(locale);
    const text = t(`server:mail.${purpose}.body`, { name: letter.name, link: address.origin + letter.path });
    await mail.send({ to: letter.to, subject: t(`server:mail.${purpose}.subject`), text });
  },
};

function usable({ clock }: Services, purposes: Purpose[], token: string): SQL | undefined {
  return and(
    eq(mailLinks.hash, sha256(token)),
    inArray(mailLinks.purpose, purposes),
    gt(mailLinks.expiresAt, clock.now()),
  );
}

/** Uses nothing up, since mail scanners open every link. */
export async function checkLink(
  services: Services,
  kind: 'verify' | 'reset',
  token: string,
): Promise<{ valid: boolean; needsEmail?: true }> {
  const purposes: Purpose[] = kind === 'reset' ? [kind, 'admin-reset'] : [kind];
  const [owner] = await services.db
    .select({ email: users.email })
    .from(mailLinks)
    .innerJoin(users, eq(users.id, mailLinks.userId))
    .where(usable(services, purposes, token));
  return { valid: owner !== undefined, ...(owner?.email === null && { needsEmail: true }) };
}

/** Uses the link up, with every other of its kind. Call it in a transaction. */
export async function redeemLink(
  services: Services,
  purposes: Purpose[],
  token: string,
): Promise<{ userId: string; purpose: Purpose }> {
  const { db } = services;
  const [link] = await db
    .delete(mailLinks)
    .where(usable(services, purposes, token))
    .returning();
  if (!link) throw new AppError('accounts.linkExpired');
  await db
    .delete(mailLinks)
    .where(and(eq(mailLinks.userId, link.userId), inArray(mailLinks.purpose, purposes)));
  return link;
}
