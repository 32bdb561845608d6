import { createHmac, randomBytes } from 'node:crypto';
import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import type { SmsSender, SolapiSettings } from './types.ts';

const timeoutMs = 15_000;

/** Solapi takes the country code apart, and a Korean number with its leading zero. */
function recipient(to: string): { country: string; to: string } {
  const number = parsePhoneNumberFromString(to);
  if (!number) throw new Error('The number has no known country code');
  const { countryCallingCode: country, nationalNumber } = number;
  return { country, to: country === '82' ? `0${nationalNumber}` : nationalNumber };
}

/** A message is never sent again by itself: each attempt costs money, and the user can ask for another. */
export function createSolapiSender(
  { apiKey, apiSecret, sender, baseUrl }: SolapiSettings,
  now: () => Date,
): SmsSender {
  return {
    name: 'solapi',
    async send(to, text) {
      const date = now().toISOString();
      const salt = randomBytes(16).toString('hex');
      const signature = createHmac('sha256', apiSecret)
        .update(date + salt)
        .digest('hex');
      const response = await fetch(new URL('/messages/v4/send-many/detail', baseUrl), {
        method: 'POST',
        headers: {
          'Content-Type': 'application/json',
          Authorization: `HMAC-SHA256 apiKey=${apiKey}, date=${date}, salt=${salt}, signature=${signature}`,
        },
        body: JSON.stringify({ messages: [{ ...recipient(to), from: sender, text }] }),
        signal: AbortSignal.timeout(timeoutMs),
      });
      if (!response.ok) throw new Error(`Solapi answered ${response.status}`);
      const { failedMessageList: [failed] = [] } = (await response.json()) as {
        failedMessageList?: { statusCode?: string }[];
      };
      if (failed) throw new Error(`Solapi refused the message (${failed.statusCode ?? 'unknown'})`);
    },
  };
}
