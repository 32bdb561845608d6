import { second } from '#domain/time.ts';
import type { VerificationSettings } from '#server/providers/verification/types.ts';
import { together, type Environment } from './environment.ts';
import { isLoopback } from './payment-settings.ts';

/** A mock and a test channel prove nothing, so they are allowed only where mock payments would be. */
export function verificationSettings(env: Environment): VerificationSettings {
  const isLocal = isLoopback(env.HOST) && !env.PUBLIC_URL;
  const trials = env.PAYMENTS === 'mock' ? 'all' : isLocal ? 'local' : 'none';
  const portOne = together(env, 'PORTONE_STORE_ID', 'PORTONE_CHANNEL_KEY', 'PORTONE_API_SECRET');
  if (!portOne) return { provider: trials === 'none' ? 'none' : 'mock', trials };
  return {
    provider: 'portone',
    trials,
    storeId: portOne.PORTONE_STORE_ID,
    channelKey: portOne.PORTONE_CHANNEL_KEY,
    apiSecret: portOne.PORTONE_API_SECRET,
    baseUrl: env.PORTONE_BASE_URL,
    timeoutMs: env.PORTONE_TIMEOUT_SECONDS * second,
  };
}
