import { isDeepStrictEqual } from 'node:util';
import { desc, eq } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { consents, policies } from '#db/schema/accounts/sign-up.ts';
import { lockUser, only } from '#db/sql.ts';
import { consentKinds, type ConsentKind, type PolicyVersions } from '#domain/accounts/sign-up.ts';
import type { Locale } from '#domain/locale.ts';
import { timestamp } from '#domain/schemas.ts';
import { hour } from '#domain/time.ts';
import type {
  RequestInfo,
  Services,
  User,
  UserContext,
  UserRequestContext,
} from '#server/platform/context.ts';
import { AppError, throwAll } from '#server/platform/errors.ts';
import { userTopic } from '#server/platform/events.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { sha256 } from '#server/platform/secrets.ts';
import { readSetting, writeSetting, type SiteSetting } from '#server/platform/site-settings.ts';
import { assertInBrowser } from './confirm-owner.ts';

export const consentKind = z.enum(consentKinds);

/** The versions in force. */
export const policyVersions: SiteSetting<PolicyVersions> = {
  key: 'accounts.policy-versions',
  schema: z.partialRecord(consentKind, z.string()),
  initial: {},
};

/** Tells every open tab that a policy has changed. */
export const policiesTopic = 'policies';

/** What is left out is not recorded, so the member is asked for it in the browser. */
export const consentAnswers = z.object({
  terms: z.boolean().optional(),
  privacy: z.boolean().optional(),
  overseas: z.boolean().optional(),
  marketing: z.boolean().optional(),
  /** The edition that the form was shown with. */
  edition: z.string().max(100).optional(),
});
type Answers = z.output<typeof consentAnswers>;

const changes: RateLimit = { name: 'consents', hits: 30, windowMs: hour };
const shownInHistory = 20;

const digest = (value: unknown): string => sha256(JSON.stringify(value)).slice(0, 12);

/** Names all the versions at once. */
export function editionOf(versions: PolicyVersions): string {
  return digest(consentKinds.map((kind) => versions[kind]));
}

/** Puts these wordings in force. A version is a hash of the wording, so only a real change asks anyone again. */
export async function publishPolicies(
  services: Services,
  wordings: { kind: ConsentKind; texts: Record<Locale, string> }[],
): Promise<void> {
  const { db, clock, events } = services;
  const rows = wordings.map((wording) => ({
    ...wording,
    version: digest(wording),
    publishedAt: clock.now(),
  }));
  const versions = Object.fromEntries(rows.map(({ kind, version }) => [kind, version]));
  if (isDeepStrictEqual(versions, await readSetting(services, policyVersions))) return;
  await db.insert(policies).values(rows).onConflictDoNothing();
  await writeSetting(services, policyVersions, versions);
  await events.publish(policiesTopic, { type: 'policies' });
}

/** What to ask before the member goes on. Someone who has turned marketing down is not asked for it again. */
export function consentsDue({ consented }: User, versions: PolicyVersions): ConsentKind[] {
  const wasNeverAsked = consented.privacy === undefined;
  return consentKinds.filter(
    (kind) =>
      consented[kind] !== versions[kind] && (kind !== 'marketing' || wasNeverAsked || kind in consented),
  );
}

/** The dialog only covers a page, and not before the page's script has run. A script has no dialog to answer. */
export function assertMaySendAbroad({ user, request }: UserContext & { request?: RequestInfo }): void {
  const isInBrowser = request?.fetchSite !== undefined && request.bearer === undefined;
  if (isInBrowser && user.consented.overseas === undefined)
    throw new AppError('accounts.overseasFirst', { status: 403 });
}

export function consentFaults(answers: Answers): AppError[] {
  return consentKinds
    .filter((kind) => kind !== 'marketing' && answers[kind] === false)
    .map((field) => new AppError('accounts.consentRequired', { field }));
}

/** Records each answer that changes something. Call it in a transaction. */
export async function recordConsents(ctx: UserContext, answers: Answers): Promise<void> {
  const { db, clock, user, locale } = ctx;
  const versions = await readSetting(ctx, policyVersions);
  if (answers.edition !== undefined && answers.edition !== editionOf(versions))
    throw new AppError('accounts.policyChanged', { status: 409 });
  await lockUser(db, user.id);
  const { consented } = only(await db.select().from(users).where(eq(users.id, user.id)));
  const rows = consentKinds.flatMap((kind) => {
    const isGiven = answers[kind];
    const version = isGiven ? versions[kind] : consented[kind];
    if (isGiven === undefined || !version || (isGiven && version === consented[kind])) return [];
    return { userId: user.id, kind, version, isGiven, locale, createdAt: clock.now() };
  });
  if (rows.length === 0) return;
  for (const { kind, version, isGiven } of rows) consented[kind] = isGiven ? version : undefined;
  await db.insert(consents).values(rows);
  await db.update(users).set({ consented }).where(eq(users.id, user.id));
}

/** Only the person can agree, so a token cannot. */
export async function answerConsents(ctx: UserRequestContext, answers: Answers): Promise<void> {
  assertInBrowser(ctx.request);
  throwAll(consentFaults(answers));
  if (answers.marketing) await enforce(ctx, changes, ctx.user.id);
  await ctx.db.transaction(async () => {
    await recordConsents(ctx, answers);
    await ctx.events.publish(userTopic(ctx.user.id), { type: 'policies' });
  });
}

export const consentRecord = z.object({
  allowsMarketing: z.boolean(),
  /** The latest, newest first. The member's download has them all. */
  history: z.array(
    z.object({
      id: z.number(),
      kind: consentKind,
      version: z.string(),
      isGiven: z.boolean(),
      createdAt: timestamp,
    }),
  ),
});

export async function consentsOf({ db, user }: UserContext): Promise<z.input<typeof consentRecord>> {
  return {
    allowsMarketing: user.consented.marketing !== undefined,
    history: await db
      .select()
      .from(consents)
      .where(eq(consents.userId, user.id))
      .orderBy(desc(consents.id))
      .limit(shownInHistory),
  };
}
