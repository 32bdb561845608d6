import { join } from 'node:path';
import type { IdentityProviderName } from '#domain/accounts/sign-up.ts';
import type { OpenIdSettings } from '#server/providers/identity/types.ts';
import type { MessagingSettings } from '#server/providers/messaging/index.ts';
import { together, type Environment } from './environment.ts';

export function messagingSettings(env: Environment, dataDir: string): MessagingSettings {
  const smtp = together(env, 'SMTP_URL', 'MAIL_FROM');
  const solapi = together(env, 'SOLAPI_API_KEY', 'SOLAPI_API_SECRET', 'SOLAPI_SENDER');
  return {
    pushBaseUrl: env.PUSH_BASE_URL,
    outboxFolder: join(dataDir, 'outbox'),
    smtp: smtp && { url: smtp.SMTP_URL, from: smtp.MAIL_FROM },
    solapi: solapi && {
      apiKey: solapi.SOLAPI_API_KEY,
      apiSecret: solapi.SOLAPI_API_SECRET,
      sender: solapi.SOLAPI_SENDER,
      baseUrl: env.SOLAPI_BASE_URL,
    },
  };
}

function openIdSettings(
  env: Environment,
  prefix: Uppercase<IdentityProviderName>,
): OpenIdSettings | undefined {
  const [id, secret] = [`${prefix}_CLIENT_ID`, `${prefix}_CLIENT_SECRET`] as const;
  const client = together(env, id, secret);
  return client && { issuer: env[`${prefix}_ISSUER`], clientId: client[id], clientSecret: client[secret] };
}

export type SignInSettings = Record<IdentityProviderName, OpenIdSettings | undefined>;

export function signInSettings(env: Environment): SignInSettings {
  const kakao = openIdSettings(env, 'KAKAO');
  return {
    kakao: kakao && { ...kakao, adminKey: env.KAKAO_ADMIN_KEY },
    naver: openIdSettings(env, 'NAVER'),
    google: openIdSettings(env, 'GOOGLE'),
  };
}
