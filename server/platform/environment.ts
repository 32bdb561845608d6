import { isIP } from 'node:net';
import { z } from 'zod';
import { wonPerDollar } from '#domain/earnings/statistics.ts';
import { OperatorError } from './errors.ts';

const postgresUrl = z.string().regex(/^postgres(ql)?:\/\//, 'must start with postgres://');
const httpUrl = z.url({ protocol: /^https?$/, error: 'must be an http or https URL' });
const flag = z.stringbool({ error: 'must be true or false' });
const secret = z.string().regex(/^[\x21-\x7e]+$/, 'must have no spaces or non-ASCII characters');

const tossKey = (kind: 'ck' | 'sk'): z.ZodString =>
  secret.regex(
    new RegExp(`^(test|live)_${kind}_`),
    `must start with test_${kind}_ or live_${kind}_. Use the API keys (API 개별 연동 키), not the widget keys`,
  );

function number(min: number, max: number): z.ZodCoercedNumber {
  const error = `must be a number from ${min} to ${max}`;
  return z.coerce.number({ error }).min(min, error).max(max, error);
}

function whole(min: number, max: number): z.ZodCoercedNumber {
  return number(min, max).int('must be a whole number');
}

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

function isProxyAddress(entry: string): boolean {
  const [address = '', bits = '1'] = entry.split('/');
  const width = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
  return (
    ['loopback', 'linklocal', 'uniquelocal'].includes(entry) || (Number(bits) >= 1 && Number(bits) <= width)
  );
}

/** `true` trusts one hop, not all: a client could otherwise name any address as its own. */
const trustProxy = z.string().transform((value, context): number | string[] => {
  if (/^\d{1,2}$/.test(value)) return Number(value);
  if (value === 'true' || value === 'false') return Number(value === 'true');
  const addresses = value.split(',').map((entry) => entry.trim());
  if (!addresses.every(isProxyAddress)) {
    context.addIssue('must be a number of proxies, true, false, or a list of addresses and subnets');
  }
  return addresses;
});

/** Every setting. `.env.example` and docs/configuration.md list the same names, which a test checks. */
export const environment = z.object({
  PORT: whole(0, 65535).default(3000),
  HOST: z
    .string()
    .refine((host) => isIP(host) || z.regexes.hostname.test(host), 'must be an address or a host name')
    .default('127.0.0.1'),
  PUBLIC_URL: httpUrl
    .refine((url) => !URL.canParse(url) || new URL(url).pathname === '/', 'must have no path')
    .optional(),
  TRUST_PROXY: trustProxy.default(0),
  DATA_DIR: z.string().default('data'),
  SYNC_TO_DISK: flag.default(true),
  DATABASE_URL: postgresUrl.optional(),
  DATABASE_POOLER_URL: postgresUrl.optional(),
  DATABASE_POOL_SIZE: whole(2, 200).default(10),
  S3_URL: httpUrl.optional(),
  S3_REGION: secret.optional(),
  S3_ACCESS_KEY_ID: secret.optional(),
  S3_SECRET_ACCESS_KEY: secret.optional(),
  S3_TIMEOUT_SECONDS: number(0.1, 600).default(15),
  JOB_CONCURRENCY: whole(1, 1000).default(32),
  STOP_GRACE_SECONDS: number(0, 600).default(8),
  METRICS_TOKEN: secret.min(16, 'must be at least 16 characters').optional(),
  TIME_ZONE: z.string().refine(isTimeZone, 'must be a time zone such as Asia/Seoul').default('Asia/Seoul'),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  SEED_DEMO: flag.optional(),
  PASSWORD_MIN_LENGTH: whole(6, 64).default(6),
  RATE_LIMIT_FACTOR: whole(1, 1_000_000).default(1),
  CHAT_WELCOME: flag.default(true),

  ANTHROPIC_API_KEY: secret.optional(),
  ANTHROPIC_BASE_URL: httpUrl.optional(),
  ANTHROPIC_MODEL: z.string().default('claude-sonnet-5-6'),
  ANTHROPIC_FAST_MODEL: z.string().default('claude-haiku-5-5'),
  OPENAI_BASE_URL: httpUrl.optional(),
  OPENAI_API_KEY: secret.optional(),
  OPENAI_MODEL: z.string().optional(),
  OPENAI_FAST_MODEL: z.string().optional(),
  OPENAI_CONTEXT_TOKENS: whole(2048, 10_000_000).optional(),
  OPENAI_VISION: flag.default(false),
  OPENAI_INPUT_PRICE: number(0, 1000).optional(),
  OPENAI_OUTPUT_PRICE: number(0, 1000).optional(),
  MODEL_IDLE_SECONDS: number(0.1, 600).default(90),
  MODEL_TIMEOUT_SECONDS: number(0.1, 600).default(180),
  DEMO_TOKEN_DELAY_MS: whole(0, 1000).default(25),

  REPLICATE_API_TOKEN: secret.optional(),
  REPLICATE_BASE_URL: httpUrl.optional(),
  REPLICATE_GENERATE_MODEL: z.string().default('black-forest-labs/flux-2-pro'),
  REPLICATE_EDIT_MODEL: z.string().default('black-forest-labs/flux-kontext-pro'),
  REPLICATE_FILL_MODEL: z.string().default('black-forest-labs/flux-fill-pro'),
  IMAGE_TIMEOUT_SECONDS: number(0.1, 600).default(120),

  PAYMENTS: z.literal('mock', 'must be mock, or not set').optional(),
  STRIPE_SECRET_KEY: secret.regex(/^[sr]k_/, 'must start with sk_ or rk_').optional(),
  STRIPE_PUBLISHABLE_KEY: secret.startsWith('pk_', 'must start with pk_').optional(),
  STRIPE_WEBHOOK_SECRET: secret.startsWith('whsec_', 'must start with whsec_').optional(),
  STRIPE_BASE_URL: httpUrl.optional(),
  TOSS_CLIENT_KEY: tossKey('ck').optional(),
  TOSS_SECRET_KEY: tossKey('sk').optional(),
  TOSS_BASE_URL: httpUrl.optional(),

  SECRET_KEY: secret.min(32, 'must be at least 32 characters').optional(),
  GOOGLE_CLIENT_ID: secret.optional(),
  GOOGLE_CLIENT_SECRET: secret.optional(),
  GOOGLE_ISSUER: httpUrl.default('https://accounts.google.com'),
  KAKAO_CLIENT_ID: secret.optional(),
  KAKAO_CLIENT_SECRET: secret.optional(),
  KAKAO_ADMIN_KEY: secret.optional(),
  KAKAO_ISSUER: httpUrl.default('https://kauth.kakao.com'),
  NAVER_CLIENT_ID: secret.optional(),
  NAVER_CLIENT_SECRET: secret.optional(),
  NAVER_ISSUER: httpUrl.default('https://nid.naver.com'),
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must be an smtp:// or smtps:// URL' }).optional(),
  MAIL_FROM: z.string().includes('@', 'must hold an email address').optional(),
  SOLAPI_API_KEY: secret.optional(),
  SOLAPI_API_SECRET: secret.optional(),
  SOLAPI_SENDER: z.string().regex(/^\d+$/, 'must be digits alone').optional(),
  PUSH_BASE_URL: httpUrl.optional(),
  SOLAPI_BASE_URL: httpUrl.default('https://api.solapi.com'),

  PORTONE_STORE_ID: secret.startsWith('store-', 'must start with store-').optional(),
  PORTONE_CHANNEL_KEY: secret.startsWith('channel-key-', 'must start with channel-key-').optional(),
  PORTONE_API_SECRET: secret.optional(),
  PORTONE_BASE_URL: httpUrl.optional(),
  PORTONE_TIMEOUT_SECONDS: number(0.1, 60).default(10),

  SITE_DAILY_CAP_USD: number(0, 1_000_000).default(100),
  UNPAID_CAP_PERCENT: number(0, 100).default(50),
  USER_DAILY_CAP_USD: number(0, 1_000_000).default(5),
  WON_PER_USD: whole(1, wonPerDollar.max).default(wonPerDollar.initial),
});

export type Environment = z.output<typeof environment>;

/** The values of settings that work only together, or undefined when none of them is set. */
export function together<Name extends keyof Environment>(
  env: Environment,
  ...names: Name[]
): Record<Name, string> | undefined {
  const given = names.find((name) => env[name] !== undefined);
  const missing = names.find((name) => env[name] === undefined);
  if (given && missing) throw new OperatorError(`${missing} must be set when ${given} is.`);
  return given && (env as Record<Name, string>);
}
