import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import express from 'express';
import { users } from '#db/schema/accounts/accounts.ts';
import type { Failure } from '#domain/failure.ts';
import type { Asset } from '#domain/money.ts';
import { auditChecks, schedules } from '#server/features.ts';
import { createRequestContext, createUserContext } from '#server/features/accounts/identify.ts';
import { standardRewards } from '#server/features/accounts/rewards/standard-rewards.ts';
import { grant } from '#server/features/billing/wallet/grant.ts';
import { loadBuiltFrontend, type Frontend } from '#server/http/frontend.ts';
import { startServer } from '#server/main.ts';
import { runAudit } from '#server/platform/audit.ts';
import { parseConfig } from '#server/platform/config.ts';
import type { RequestInfo } from '#server/platform/context.ts';
import { writeSetting } from '#server/platform/site-settings.ts';
import { appRouter } from '#server/router.ts';
import { startServices } from '#server/services.ts';
import { createStorage, type Storage } from './database.ts';

export const password = 'red-thread-42';

export const quietSettings = {
  PORT: '0',
  LOG_LEVEL: 'error',
  SEED_DEMO: 'false',
  DEMO_TOKEN_DELAY_MS: '0',
  RATE_LIMIT_FACTOR: '10000',
  // Fetch refuses this port, so no push leaves a test that has not set up a service.
  PUSH_BASE_URL: 'http://127.0.0.1:1',
};

export function newAccount() {
  const tag = String(Math.random()).slice(2, 12);
  return {
    email: `u${tag}@example.com`,
    password,
    username: `u${tag}`,
    displayName: `손님${tag}`,
    birthDate: '1995-03-14',
    terms: true,
    privacy: true,
    overseas: true,
  };
}

export interface SiteOptions {
  env?: Record<string, string>;
  /** Also serves the built pages and the API on a loopback port. */
  http?: boolean;
  /** False serves empty style sheets in place of those that bring the web fonts. */
  fonts?: boolean;
  /** Where the clock starts. It runs on from there. */
  startAt?: string;
  /** Off unless asked for, so that opening a page does not change a balance. */
  dailyReward?: boolean;
  /** Storage that the test made, and will remove itself. */
  on?: Storage;
}

/** An author is an early one, who may sell, unless the test says otherwise. */
type Standing = Partial<
  Pick<
    typeof users.$inferInsert,
    'isAuthor' | 'isEarlyAuthor' | 'staffRole' | 'planTier' | 'birthDate' | 'locale' | 'identityVerifiedAt'
  >
>;

async function loadWithoutFonts(): Promise<Frontend> {
  const frontend = await loadBuiltFrontend();
  const assets = express
    .Router()
    .get(/^\/assets\/(sans|serif)-.*\.css$/, (_request, response) => {
      response.type('css').set('Cache-Control', 'max-age=3600').end();
    })
    .use(frontend.assets);
  return { ...frontend, assets };
}

/** The whole server in this process, on a database of its own. */
export async function startSite({
  env = {},
  http = false,
  fonts = true,
  startAt,
  dailyReward,
  on,
}: SiteOptions = {}) {
  const storage = on ?? (await createStorage());
  const settings = { ...quietSettings, ...storage.env, ...env };
  let skew = startAt ? Date.parse(startAt) - Date.now() : 0;
  const now = () => new Date(Date.now() + skew);
  const server = http
    ? await startServer(parseConfig(settings), fonts ? loadBuiltFrontend : loadWithoutFonts, now)
    : undefined;
  // With no pages to keep quick, work need not wait for the pacer's steps, which took half of many tests' time.
  const services =
    server?.services ?? (await startServices(parseConfig(settings), now, () => setImmediate()));
  if (!dailyReward) await writeSetting(services, standardRewards.daily, []);
  await services.tasks.idle();

  /** A browser of its own: procedures are called in process, and cookies are kept between calls. */
  function visitor(overrides: Partial<RequestInfo> = {}) {
    const cookies = new Map<string, string>();
    const request: RequestInfo = {
      ip: '127.0.0.1',
      bearer: undefined,
      acceptLanguage: undefined,
      cookie: (name) => cookies.get(name),
      setCookie: (name, value, maxAge) => void (maxAge > 0 ? cookies.set(name, value) : cookies.delete(name)),
      ...overrides,
    };
    const api = appRouter.createCaller(() => createRequestContext(services, request));
    return { api, cookies, cookieHeader: () => [...cookies].map((pair) => pair.join('=')).join('; ') };
  }

  async function signUp(standing: Standing = {}) {
    const browser = visitor();
    const account = newAccount();
    const { id } = (await browser.api.accounts.signUp(account)).viewer;
    if (Object.keys(standing).length > 0)
      await services.db
        .update(users)
        .set({ isEarlyAuthor: standing.isAuthor, ...standing })
        .where(eq(users.id, id));
    return {
      ...browser,
      ...account,
      id,
      context: () => createUserContext(services, id),
      cash: async () => (await browser.api.wallet.balance()).cash.total,
      give: (asset: Asset, amount: number, expiresInHours: number | null = null) =>
        grant(services, {
          userId: id,
          key: randomUUID(),
          reason: 'test',
          items: [{ asset, amount, expiresInHours }],
        }),
    };
  }

  return {
    services,
    db: services.db,
    settings,
    url: server?.url ?? '',
    setupUrl: server?.setupUrl,
    visitor,
    signUp,
    /** Moves the site's clock forward. */
    advance: (milliseconds: number) => void (skew += milliseconds),
    /** Waits for running replies and jobs. */
    idle: () => services.tasks.idle(),
    async runSchedules() {
      for (const schedule of schedules) await schedule.run(services);
      await services.tasks.idle();
    },
    /** Every mismatch that `inyeon audit` would print. */
    audit: async () => (await runAudit(services.db, auditChecks)).flatMap((result) => result.faults),
    async stop() {
      await (server ? server.stop(0) : services.drain(0).then(services.close));
      if (!on) await storage.remove();
    },
  };
}

export type Site = Awaited<ReturnType<typeof startSite>>;
export type Member = Awaited<ReturnType<Site['signUp']>>;

/** The failure that a procedure call ends in. A call that succeeds fails the test. */
export async function failureOf(call: Promise<unknown>): Promise<Failure> {
  const error = await call.then(
    () => new Error('The call succeeded'),
    (thrown) => thrown,
  );
  if (!error.failure) throw error;
  return error.failure;
}
