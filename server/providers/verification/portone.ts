import {
  GetIdentityVerificationError,
  IdentityVerificationClient,
} from '@portone/server-sdk/identityVerification';
import { within } from '#server/platform/deadline.ts';
import type { PortOneSettings, VerificationProvider } from './types.ts';

export function createPortOne(settings: PortOneSettings): VerificationProvider {
  const { storeId, channelKey, apiSecret: secret, baseUrl, timeoutMs } = settings;
  const client = IdentityVerificationClient({ secret, storeId, baseUrl });
  return {
    window: { provider: 'portone', storeId, channelKey },
    async read(identityVerificationId) {
      try {
        const found = await within(timeoutMs, client.getIdentityVerification({ identityVerificationId }));
        // A check that has failed can be tried again under the same id.
        if (found.status !== 'VERIFIED') return null;
        const { ci, birthDate, phoneNumber: phone } = found.verifiedCustomer;
        // The browser chooses the channel, so only this answer tells which one was used.
        return { method: found.channel?.type === 'LIVE' ? 'portone' : 'test-channel', ci, birthDate, phone };
      } catch (error) {
        if (!(error instanceof GetIdentityVerificationError)) throw error;
        // PortOne hears of an id only once its window has opened.
        if (error.data.type === 'IDENTITY_VERIFICATION_NOT_FOUND') return null;
        throw new Error(`PortOne answered ${String(error.data.type)}`);
      }
    },
  };
}

/** Looks for a check that does not exist, which is free. */
export async function checkPortOne(settings: PortOneSettings): Promise<void> {
  await createPortOne(settings).read('inyeondoctor');
}
