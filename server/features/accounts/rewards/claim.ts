import { and, eq, gte, lte } from 'drizzle-orm';
import { z } from 'zod';
import { users, visits } from '#db/schema/accounts/accounts.ts';
import { campaigns, rewardClaims } from '#db/schema/accounts/rewards.ts';
import { lock, lockUser, shareLock } from '#db/sql.ts';
import { mailboxOf } from '#domain/accounts/contact.ts';
import { verificationPath } from '#domain/accounts/identity.ts';
import { after, day } from '#domain/time.ts';
import { notify } from '#server/features/base/index.ts';
import { grant, granted, type Granted } from '#server/features/billing/index.ts';
import type { Services, User, UserContext } from '#server/platform/context.ts';
import { readSetting } from '#server/platform/site-settings.ts';
import { standardKinds, standardRewards } from './standard-rewards.ts';

export const claimed = z.object({
  kind: z.enum([...standardKinds, 'campaign']),
  /** A campaign's own name. */
  name: z.string().nullable(),
  items: z.array(granted),
});
type Claimed = z.output<typeof claimed>;

interface Offer extends Claimed {
  /** Given once to each account, and once to each holder: an email, a Kakao or Naver account, a phone number or a person. */
  key: string;
  holders: string[];
  keepUntil?: Date;
}

/** Where mail is set up, rewards wait for a verified email, unless Kakao or Naver has vouched for the member. */
export function awaitsVerifiedEmail({ mail }: Services, user: User): boolean {
  return mail.name !== 'outbox' && user.emailVerifiedAt === null && user.joinedThrough === null;
}

/** An address that was only typed must not use up its owner's rewards, where the account has another holder. */
function holdersOf({ email, emailVerifiedAt, joinedThrough }: User): string[] {
  const mailbox = email && (emailVerifiedAt || !joinedThrough) ? mailboxOf(email) : null;
  return [joinedThrough, mailbox].filter((holder) => holder !== null);
}

/** Where identities are really checked, the sign-up reward waits for that, since anyone can have many emails. */
function awaitsIdentity({ config }: Services, user: User): boolean {
  return config.verification.provider === 'portone' && user.identityVerifiedAt === null;
}

export function rewardsDue({ clock }: Services, user: User): boolean {
  return user.rewardsCheckedOn !== clock.today();
}

/** Has those who already visited today look again on their next page. It waits for claims that are under way. */
export async function reopenRewards({ db, clock }: Services): Promise<void> {
  await lock(db, 'campaigns');
  await db.update(users).set({ rewardsCheckedOn: null }).where(eq(users.rewardsCheckedOn, clock.today()));
}

const claimOf = ({ keys }: Services, key: string, holder: string): string =>
  `${key}:${keys.hash('reward', holder)}`;

/** For a member who had the sign-up reward before it was known who they are. */
export async function markRewardedPerson(
  services: Services,
  userId: string,
  identityHash: string,
): Promise<void> {
  const { db } = services;
  if ((await db.$count(rewardClaims, eq(rewardClaims.key, `sign-up:${userId}`))) > 0)
    await db
      .insert(rewardClaims)
      .values({ key: claimOf(services, 'sign-up', identityHash) })
      .onConflictDoNothing();
}

/** Call it with the user's lock. */
async function give(
  services: Services,
  userId: string,
  { kind, key, holders, items, keepUntil }: Offer,
): Promise<boolean> {
  const { db } = services;
  const byAccount = `${key}:${userId}`;
  if ((await db.$count(rewardClaims, eq(rewardClaims.key, byAccount))) > 0) return false;
  for (const holder of holders) {
    const [byHolder] = await db
      .insert(rewardClaims)
      .values({ key: claimOf(services, key, holder), keepUntil })
      .onConflictDoNothing()
      .returning();
    if (!byHolder) return false;
  }
  await db.insert(rewardClaims).values({ key: byAccount, keepUntil });
  if (items.length > 0)
    await grant(services, { userId, key, reason: kind === 'sign-up' ? kind : 'reward', items });
  return items.length > 0;
}

async function standardOffer(
  services: Services,
  kind: keyof typeof standardRewards,
  holders: string[],
): Promise<Offer> {
  return { kind, name: null, key: kind, holders, items: await readSetting(services, standardRewards[kind]) };
}

function signUpOffer(services: Services, user: User): Promise<Offer> {
  const person = user.identityHash ? [user.identityHash] : [];
  return standardOffer(services, 'sign-up', [...holdersOf(user), ...person]);
}

/** In the transaction that makes the account. Returns what was given. */
export async function grantSignUpReward(services: Services, user: User): Promise<Granted[]> {
  const offer = await signUpOffer(services, user);
  if (awaitsIdentity(services, user) && offer.items.length > 0)
    await notify(services, [user.id], {
      kind: 'rewardAwaitsIdentity',
      subject: user.id,
      url: verificationPath,
    });
  if (awaitsIdentity(services, user) || awaitsVerifiedEmail(services, user)) return [];
  return (await give(services, user.id, offer)) ? offer.items : [];
}

async function offersFor(ctx: UserContext): Promise<Offer[]> {
  const { db, clock, user } = ctx;
  const today = clock.today();
  const running = await db
    .select()
    .from(campaigns)
    .where(and(eq(campaigns.isActive, true), lte(campaigns.startsOn, today), gte(campaigns.endsOn, today)));
  return [
    ...(awaitsIdentity(ctx, user) ? [] : [await signUpOffer(ctx, user)]),
    {
      ...(await standardOffer(ctx, 'daily', holdersOf(user))),
      key: `daily:${today}`,
      keepUntil: after(clock.now(), 2 * day),
    },
    ...(user.phone ? [await standardOffer(ctx, 'phone', [user.phone])] : []),
    ...running.map(({ id, name, items }): Offer => ({
      kind: 'campaign',
      name,
      key: `campaign:${id}`,
      holders: holdersOf(user),
      items,
    })),
  ];
}

/** Notes the day's visit, and gives whatever the user is owed. */
export function claimRewards(ctx: UserContext): Promise<Claimed[]> {
  const { db, clock, user } = ctx;
  return db.transaction(async () => {
    await lockUser(db, user.id);
    await shareLock(db, 'campaigns');
    await db.update(users).set({ rewardsCheckedOn: clock.today() }).where(eq(users.id, user.id));
    await db.insert(visits).values({ day: clock.today(), userId: user.id }).onConflictDoNothing();
    const given: Claimed[] = [];
    for (const offer of awaitsVerifiedEmail(ctx, user) ? [] : await offersFor(ctx)) {
      if (await give(ctx, user.id, offer)) given.push(offer);
    }
    return given;
  });
}
