import { randomBytes, randomInt } from 'node:crypto';
import type { Page } from '@playwright/test';
import { listen, sendJson } from './server.ts';

const [storeId, channelKey, secret] = ['store-inyeon', 'channel-key-inyeon', 'portone-secret'];

export function newPerson(birthDate = '1990-05-17') {
  return {
    name: '한서윤',
    gender: 'FEMALE',
    birthDate,
    phoneNumber: `010${randomInt(20_000_000, 99_999_999)}`,
    ci: randomBytes(64).toString('base64'),
    di: randomBytes(48).toString('base64'),
  };
}
type Person = Partial<ReturnType<typeof newPerson>>;

/** PortOne's V2 API for identity checks. `pass` and `fail` are what a member does in its window. */
export async function startFakePortOne() {
  const checks = new Map<string, { status: string; [field: string]: unknown }>();
  const faults = new Map<string, 'hang' | 'down'>();
  const server = await listen(async (request, response) => {
    const url = new URL(request.url!, 'http://portone');
    const id = /^\/identity-verifications\/([^/]+)$/.exec(url.pathname)?.[1];
    if (request.headers.authorization !== `PortOne ${secret}`)
      return sendJson(response, 401, { type: 'UNAUTHORIZED' });
    if (!id || request.method !== 'GET') return sendJson(response, 400, { type: 'INVALID_REQUEST' });
    if ((url.searchParams.get('storeId') ?? storeId) !== storeId)
      return sendJson(response, 403, { type: 'FORBIDDEN' });
    if (faults.get(id) === 'hang') return;
    if (faults.get(id) === 'down') return void response.writeHead(502).end('<html>Bad Gateway</html>');
    const check = checks.get(id);
    sendJson(response, check ? 200 : 404, check ?? { type: 'IDENTITY_VERIFICATION_NOT_FOUND' });
  });

  function record(id: string, type: string, result: { status: string; [field: string]: unknown }) {
    if (!/^[A-Za-z0-9]{1,40}$/.test(id)) throw new Error('KCP takes at most 40 letters and digits');
    if (checks.get(id)?.status === 'VERIFIED') throw new Error('IDENTITY_VERIFICATION_ALREADY_VERIFIED');
    const now = new Date().toISOString();
    const channel = { type, key: channelKey, pgProvider: 'KCP_V2', pgMerchantId: 'inyeon' };
    checks.set(id, {
      id,
      channel,
      version: 'V2',
      requestedAt: now,
      updatedAt: now,
      statusChangedAt: now,
      ...result,
    });
  }

  return {
    env: {
      PORTONE_STORE_ID: storeId,
      PORTONE_CHANNEL_KEY: channelKey,
      PORTONE_API_SECRET: secret,
      PORTONE_BASE_URL: server.origin,
    },
    /** How look-ups of a check go wrong, by its id. */
    faults,
    pass: (id: string, verifiedCustomer: Person, channel: 'LIVE' | 'TEST' = 'LIVE') =>
      record(id, channel, {
        status: 'VERIFIED',
        verifiedCustomer,
        verifiedAt: new Date().toISOString(),
        pgTxId: 'tx',
        pgRawResponse: '{}',
      }),
    fail: (id: string) =>
      record(id, 'LIVE', { status: 'FAILED', failure: { reason: '사용자가 취소했습니다' } }),
    close: server.close,
  };
}

export type FakePortOne = Awaited<ReturnType<typeof startFakePortOne>>;

// As on a phone: it prepares the check at PortOne, and posts the whole page to the carrier's.
const script = `window.PortOne = {
  async requestIdentityVerification(request) {
    const prepared = await fetch('https://checkout-service.prod.iamport.co/api/prepare', { method: 'POST', body: JSON.stringify(request) });
    if (!prepared.ok) throw new Error('The store or the channel is unknown');
    document.body.appendChild(Object.assign(document.createElement('form'), { method: 'POST', action: 'https://carrier.invalid/' })).submit();
  },
};`;

/** Answers PortOne's and the carrier's addresses inside the browser, so that no request leaves it. */
export async function servePortOneScript(page: Page, portOne: FakePortOne, person: Person) {
  const seen = { loads: 0, cancels: false };
  let asked: Record<string, string> = {};
  await page.route('https://cdn.portone.io/**', (route) => {
    seen.loads++;
    return route.fulfill({ contentType: 'text/javascript', body: script });
  });
  await page.route('https://checkout-service.prod.iamport.co/**', (route) => {
    asked = route.request().postDataJSON();
    const status = asked.storeId === storeId && asked.channelKey === channelKey ? 200 : 400;
    return route.fulfill({ status, headers: { 'Access-Control-Allow-Origin': '*' } });
  });
  await page.route('https://carrier.invalid/**', (route) => {
    const [id, back] = [asked.identityVerificationId!, new URL(asked.redirectUrl!)];
    back.searchParams.set('identityVerificationId', id);
    if (seen.cancels) {
      portOne.fail(id);
      back.searchParams.set('code', 'FAILURE_TYPE_PG');
    } else portOne.pass(id, person);
    return route.fulfill({ contentType: 'text/html', body: `<a href="${back.href}">Return</a>` });
  });
  return seen;
}
