import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import type { DatabaseSettings } from '#db/connection.ts';
import { second } from '#domain/time.ts';
import type { FileSettings } from '#server/providers/files/types.ts';
import type { ImageSettings } from '#server/providers/image/types.ts';
import type { MessagingSettings } from '#server/providers/messaging/index.ts';
import type { ModelSettings } from '#server/providers/model/types.ts';
import type { RemoteSettings } from '#server/providers/model/usage.ts';
import type { PaymentSettings } from '#server/providers/payment/types.ts';
import type { VerificationSettings } from '#server/providers/verification/types.ts';
import { messagingSettings, signInSettings, type SignInSettings } from './account-settings.ts';
import { decode } from './decode.ts';
import { environment, type Environment } from './environment.ts';
import { OperatorError } from './errors.ts';
import { fileSettings } from './file-settings.ts';
import { anthropicSettings, modelSettings, secondModelSettings } from './model-settings.ts';
import { paymentSettings } from './payment-settings.ts';
import { verificationSettings } from './verification-settings.ts';

export interface Config {
  port: number;
  host: string;
  /** An origin, with no trailing slash. */
  publicUrl: string | undefined;
  trustProxy: number | string[];
  dataDir: string;
  database: DatabaseSettings;
  files: FileSettings;
  /** False leaves jobs and upkeep to `inyeon worker`. */
  runsJobs: boolean;
  jobConcurrency: number;
  stopGraceMs: number;
  metricsToken: string | undefined;
  timeZone: string;
  logLevel: Environment['LOG_LEVEL'];
  seedDemo: boolean;
  passwordMinLength: number;
  rateLimitFactor: number;
  chatWelcome: boolean;
  model: ModelSettings;
  secondModel: RemoteSettings | undefined;
  image: ImageSettings;
  payments: PaymentSettings[];
  secretKey: string | undefined;
  signIn: SignInSettings;
  messaging: MessagingSettings;
  verification: VerificationSettings;
  dailyCapUsd: { site: number; user: number };
  unpaidCapPercent: number;
  /** What margins are worked out by. The demo costs nothing, so Anthropic's models stand in for it. */
  costing: { model: RemoteSettings; wonPerUsd: number };
}

function imageSettings(env: Environment): ImageSettings {
  if (!env.REPLICATE_API_TOKEN) return { provider: 'demo' };
  return {
    provider: 'replicate',
    apiToken: env.REPLICATE_API_TOKEN,
    baseUrl: env.REPLICATE_BASE_URL,
    models: {
      generate: env.REPLICATE_GENERATE_MODEL,
      edit: env.REPLICATE_EDIT_MODEL,
      fill: env.REPLICATE_FILL_MODEL,
    },
    deadlineMs: env.IMAGE_TIMEOUT_SECONDS * second,
  };
}

export function parseConfig(variables: Record<string, string | undefined>): Config {
  // An empty value, as in a copied .env.example, means "not set".
  const given = Object.entries(variables).map(([name, value]) => [name, value?.trim() || undefined]);
  const parsed = environment.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    const problems = parsed.error.issues.map(
      (issue) => `Bad setting ${issue.path.join('.')}: ${issue.message}`,
    );
    throw new OperatorError(problems.join('\n'));
  }
  const env = parsed.data;
  if (env.DATABASE_POOLER_URL && !env.DATABASE_URL)
    throw new OperatorError('DATABASE_POOLER_URL also needs DATABASE_URL, the address of PostgreSQL itself.');
  const dataDir = resolve(env.DATA_DIR);
  const model = modelSettings(env);
  return {
    port: env.PORT,
    host: env.HOST,
    publicUrl: env.PUBLIC_URL && new URL(env.PUBLIC_URL).origin,
    trustProxy: env.TRUST_PROXY,
    dataDir,
    database: env.DATABASE_URL
      ? { url: env.DATABASE_URL, poolerUrl: env.DATABASE_POOLER_URL, poolSize: env.DATABASE_POOL_SIZE }
      : { folder: join(dataDir, 'database'), sync: env.SYNC_TO_DISK },
    files: fileSettings(env, dataDir),
    runsJobs: true,
    jobConcurrency: env.JOB_CONCURRENCY,
    stopGraceMs: env.STOP_GRACE_SECONDS * second,
    metricsToken: env.METRICS_TOKEN,
    timeZone: env.TIME_ZONE,
    logLevel: env.LOG_LEVEL,
    seedDemo: env.SEED_DEMO ?? model.provider === 'demo',
    passwordMinLength: env.PASSWORD_MIN_LENGTH,
    rateLimitFactor: env.RATE_LIMIT_FACTOR,
    chatWelcome: env.CHAT_WELCOME,
    model,
    secondModel: secondModelSettings(env),
    image: imageSettings(env),
    payments: paymentSettings(env, model.provider === 'demo'),
    secretKey: env.SECRET_KEY,
    signIn: signInSettings(env),
    messaging: messagingSettings(env, dataDir),
    verification: verificationSettings(env),
    dailyCapUsd: { site: env.SITE_DAILY_CAP_USD, user: env.USER_DAILY_CAP_USD },
    unpaidCapPercent: env.UNPAID_CAP_PERCENT,
    costing: {
      model: model.provider === 'demo' ? anthropicSettings(env, '') : model,
      wonPerUsd: env.WON_PER_USD,
    },
  };
}

function readDotEnv(): Record<string, string | undefined> {
  if (!existsSync('.env')) return {};
  const text = decode(readFileSync('.env'));
  if (text === undefined) throw new OperatorError('.env cannot be read as text. Save it as UTF-8.');
  return { ...parseEnv(text.replace(/\r\n?/g, '\n')) };
}

/** The environment wins over `.env` in the working folder. */
export function loadConfig(): Config {
  return parseConfig({ ...readDotEnv(), ...process.env });
}
