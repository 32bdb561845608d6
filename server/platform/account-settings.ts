import { join } from 'node:path';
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

export function googleSettings(env: Environment): OpenIdSettings | undefined {
  const google = together(env, 'GOOGLE_CLIENT_ID', 'GOOGLE_CLIENT_SECRET');
  return (
    google && {
      issuer: env.GOOGLE_ISSUER,
      clientId: google.GOOGLE_CLIENT_ID,
      clientSecret: google.GOOGLE_CLIENT_SECRET,
    }
  );
}
