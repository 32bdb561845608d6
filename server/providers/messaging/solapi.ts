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

async function call(
  { apiKey, apiSecret, baseUrl }: SolapiSettings,
  now: Date,
  path: string,
  body?: object,
): Promise<unknown> {
  const date = now.toISOString();
  const salt = randomBytes(16).toString('hex');
  const signature = createHmac('sha256', apiSecret)
    .update(date + salt)
    .digest('hex');
  const response = await fetch(new URL(path, baseUrl), {
    method: body ? 'POST' : 'GET',
    headers: {
      'Content-Type': 'application/json',
      Authorization: `HMAC-SHA256 apiKey=${apiKey}, date=${date}, salt=${salt}, signature=${signature}`,
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(timeoutMs),
  });
  if (!response.ok) throw new Error(`Solapi answered ${response.status}`);
  return response.json();
}

export async function checkSolapi(settings: SolapiSettings, now: Date): Promise<void> {
  const { balance = 0, point = 0 } = (await call(settings, now, '/cash/v1/balance')) as Record<
    string,
    number
  >;
  if (balance + point <= 0) throw new Error('The Solapi account has no credit');
}

/** A message is never sent again by itself: each attempt costs money, and the user can ask for another. */
export function createSolapiSender(settings: SolapiSettings, now: () => Date): SmsSender {
  return {
    name: 'solapi',
    async send(to, text) {
      const messages = [{ ...recipient(to), from: settings.sender, text }];
      const answer = await call(settings, now(), '/messages/v4/send-many/detail', { messages });
      const { failedMessageList: [failed] = [] } = answer as {
        failedMessageList?: { statusCode?: string }[];
      };
      if (failed) throw new Error(`Solapi refused the message (${failed.statusCode ?? 'unknown'})`);
    },
  };
}
