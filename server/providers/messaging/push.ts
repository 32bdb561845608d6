import { createECDH } from 'node:crypto';
import { second } from '#domain/time.ts';
import type { PushSender } from './types.ts';

/** A member's browser names the address, so nothing is ever sent to another host. */
const pushHosts =
  /^(?:fcm\.googleapis\.com|jmt17\.google\.com|.+\.push\.services\.mozilla\.com|.+\.push\.apple\.com|.+\.notify\.windows\.com)$/;
const keptSeconds = 24 * 60 * 60;

function isKnown(endpoint: string): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, host, username, password } = new URL(endpoint);
  return protocol === 'https:' && pushHosts.test(host) && !username && !password;
}

function publicKeyOf(privateKey: Buffer): string {
  const curve = createECDH('prime256v1');
  curve.setPrivateKey(privateKey);
  return curve.getPublicKey('base64url');
}

/** `baseUrl` stands in for every push service's origin. */
export function createPushSender(baseUrl: string | undefined): PushSender {
  return {
    isKnown,
    publicKeyOf,
    async send({ endpoint, ...keys }, payload, { privateKey, origin }) {
      if (!isKnown(endpoint)) return 'gone';
      const { default: webPush } = await import('web-push');
      const { headers, body } = webPush.generateRequestDetails({ endpoint, keys }, JSON.stringify(payload), {
        TTL: keptSeconds,
        vapidDetails: {
          // Apple refuses a subject on localhost.
          subject: origin.startsWith('https:') ? origin : 'mailto:push@inyeon.invalid',
          publicKey: publicKeyOf(privateKey),
          privateKey: privateKey.toString('base64url'),
        },
      });
      const { pathname, search } = new URL(endpoint);
      const response = await fetch(baseUrl ? baseUrl + pathname + search : endpoint, {
        method: 'POST',
        headers,
        body: new Uint8Array(body),
        redirect: 'manual',
        signal: AbortSignal.timeout(10 * second),
      }).catch(() => undefined);
      await response?.body?.cancel();
      if (!response || response.status === 429 || response.status >= 500) return 'later';
      if (response.ok) return 'sent';
      return [404, 410].includes(response.status) ? 'gone' : 'refused';
    },
  };
}
