import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { asc, eq } from 'drizzle-orm';
import { users } from '#db/schema/accounts/accounts.ts';
import { plans } from '#db/schema/billing/plans.ts';
import { printProgress } from '#server/cli/progress.ts';
import { startSession } from '#server/features/accounts/sessions.ts';
import { seedSite } from '#server/operations/seed/seed.ts';
import { parseConfig } from '#server/platform/config.ts';
import type { RequestInfo } from '#server/platform/context.ts';
import { startServices, type RunningServices } from '#server/services.ts';
import { administer } from '#tests/support/database.ts';
import type { Postgres } from '#tests/support/postgres.ts';
import { serveInProcess } from '#tests/support/process.ts';

export interface Visitor {
  id: string;
  cookie: string;
}

export interface Server {
  url: string;
  pid: number;
  stop(): Promise<unknown>;
}

/** A seeded database. */
export interface Site {
  /** In this process, and taking no jobs. */
  services: RunningServices;
  signIn(userId: string): Promise<Visitor>;
  /** Signs in seeded members that no earlier call gave out. */
  visitors(count: number): Promise<Visitor[]>;
  /** `inyeon serve`, with default settings but for the rate limits and spending caps. */
  serve(settings?: Record<string, string>): Promise<Server>;
}

/** As after the day's first visit, whose reward has been given. */
async function signIn(services: RunningServices, id: string): Promise<Visitor> {
  const { db, clock } = services;
  await db
    .update(users)
    .set({ rewardsCheckedOn: clock.today(), lastLoginAt: clock.now() })
    .where(eq(users.id, id));
  const visitor = { id, cookie: '' };
  const request: RequestInfo = {
    ip: '127.0.0.1',
    bearer: undefined,
    acceptLanguage: 'ko',
    cookie: () => undefined,
    setCookie: (name, value) => void (visitor.cookie = `${name}=${value}`),
  };
  await startSession(services, request, id);
  return visitor;
}

async function serve(env: Record<string, string>): Promise<Server> {
  const { url, pid, kill } = await serveInProcess(env);
  return { url, pid, stop: () => kill('SIGTERM') };
}

/** Seeds the database, unless an earlier run in this folder has. */
export async function openSite(postgres: Postgres, folder: string, scale: number): Promise<Site> {
  const name = `scale_${String(scale).replace('.', '_')}`;
  const known = await administer(`select from pg_database where datname = '${name}'`, postgres.urlOf());
  if (known.length === 0) await administer(`create database ${name}`, postgres.urlOf());
  const env = {
    DATABASE_URL: postgres.urlOf(name),
    DATA_DIR: join(folder, name),
    PORT: '0',
    SEED_DEMO: 'false',
    RATE_LIMIT_FACTOR: '10000',
    SITE_DAILY_CAP_USD: '1000000',
    USER_DAILY_CAP_USD: '1000000',
  };
  mkdirSync(env.DATA_DIR, { recursive: true });
  const services = await startServices({ ...parseConfig(env), runsJobs: false });
  const { db } = services;
  if ((await db.$count(users)) === 0) await seedSite(services, { scale }, printProgress());
  await db.update(plans).set({ freeTurns: 100_000 });

  return {
    services,
    signIn: (id) => signIn(services, id),
    serve: (settings) => serve({ ...env, ...settings }),
    async visitors(count) {
      const fresh = await db
        .select({ id: users.id })
        .from(users)
        .where(eq(users.isAuthor, false))
        .orderBy(asc(users.lastLoginAt))
        .limit(count);
      const visitors: Visitor[] = [];
      for (const { id } of fresh) visitors.push(await signIn(services, id));
      return visitors;
    },
  };
}
