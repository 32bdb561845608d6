import { createHash, generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { listen, sendJson } from './server.ts';

export interface Person {
  id: string;
  nickname?: string;
  email?: string;
}

const paths = {
  kakao: {
    authorize: '/oauth/authorize',
    token: '/oauth/token',
    keys: '/.well-known/jwks.json',
    profile: '/v1/oidc/userinfo',
  },
  naver: {
    authorize: '/oauth2/authorize',
    token: '/oauth2/token',
    keys: '/oauth2/jwks',
    profile: '/v1/nid/me',
  },
};
const client = { id: 'inyeon', secret: 'client-secret' };
export const kakaoAdminKey = 'admin-key';
const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });

function idToken(claims: object) {
  const signed = [{ alg: 'RS256', typ: 'JWT', kid: 'one' }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  return `${signed}.${sign('sha256', Buffer.from(signed), privateKey).toString('base64url')}`;
}

/** Kakao's or Naver's sign-in, with its API on a second host, as theirs are. Whoever is `atTheScreen` agrees at once. */
export async function startFakeSignIn(brand: 'kakao' | 'naver') {
  const path = paths[brand];
  const isNaver = brand === 'naver';
  const codes = new Map<string, { person: Person; asked: URLSearchParams }>();
  const accessTokens = new Map<string, Person>();
  const refreshTokens = new Map<string, Person>();
  /** The ids of those who have the site among their linked services. */
  const linked = new Set<string>();
  /** With nobody at the screen, the sign-in is cancelled. */
  const state: { atTheScreen?: Person; isDown: boolean } = { isDown: false };

  function issue(tokens: Map<string, Person>, person: Person) {
    const token = randomUUID();
    tokens.set(token, person);
    return token;
  }

  function unlink(id: string) {
    for (const tokens of [accessTokens, refreshTokens])
      for (const [token, person] of tokens) if (person.id === id) tokens.delete(token);
    return linked.delete(id);
  }

  function authorize(asked: URLSearchParams, response: ServerResponse) {
    const scopes = asked.get('scope')?.split(' ') ?? [];
    // This is a Kakao app that is not a business's, so its console cannot list `account_email`.
    const known = isNaver ? ['openid', 'profile'] : ['openid', 'profile_nickname'];
    if (asked.get('client_id') !== client.id || scopes.some((scope) => !known.includes(scope)))
      return sendJson(response, 400, { error: 'invalid_request' });
    const [code, person] = [randomUUID(), state.atTheScreen];
    if (person) codes.set(code, { person, asked });
    const answer = new URLSearchParams({
      ...(person ? { code } : { error: 'access_denied' }),
      state: asked.get('state')!,
    });
    response.writeHead(302, { location: `${asked.get('redirect_uri')}?${answer}` }).end();
  }

  function token(form: URLSearchParams, response: ServerResponse) {
    // Naver refuses with status 200.
    const refuse = (error: string) => sendJson(response, isNaver ? 200 : 400, { error });
    if (form.get('client_id') !== client.id || form.get('client_secret') !== client.secret)
      return refuse('invalid_client');
    const access = (person: Person) => ({
      token_type: 'bearer',
      access_token: issue(accessTokens, person),
      expires_in: isNaver ? '3600' : 21_599,
    });
    if (form.get('grant_type') === 'refresh_token') {
      const person = refreshTokens.get(form.get('refresh_token')!);
      return person ? sendJson(response, 200, access(person)) : refuse('invalid_grant');
    }
    const grant = codes.get(form.get('code')!);
    codes.delete(form.get('code')!);
    if (!grant) return refuse('invalid_grant');
    const { person, asked } = grant;
    const challenge = createHash('sha256')
      .update(form.get('code_verifier') ?? '')
      .digest('base64url');
    const repeated = isNaver ? 'state' : 'redirect_uri';
    if (challenge !== asked.get('code_challenge') || form.get(repeated) !== asked.get(repeated))
      return refuse('invalid_request');
    linked.add(person.id);
    const iat = Math.floor(Date.now() / 1000);
    const profile = isNaver
      ? {}
      : { nonce: asked.get('nonce') ?? undefined, nickname: person.nickname, email: person.email };
    const isOpenId = asked.get('scope')?.includes('openid') ?? !isNaver;
    sendJson(response, 200, {
      ...access(person),
      refresh_token: issue(refreshTokens, person),
      ...(isOpenId && {
        id_token: idToken({
          iss: issuer.origin,
          aud: client.id,
          sub: person.id,
          iat,
          exp: iat + 3600,
          ...profile,
        }),
      }),
    });
  }

  type Handler = (
    url: URL,
    form: URLSearchParams,
    request: IncomingMessage,
    response: ServerResponse,
  ) => void;
  const serve = (handle: Handler) =>
    listen(async (request, response) => {
      const form = new URLSearchParams(await text(request));
      if (state.isDown) sendJson(response, 503, {});
      else handle(new URL(request.url!, 'http://127.0.0.1'), form, request, response);
    });

  const api = await serve(({ pathname }, form, { method, headers: { authorization } }, response) => {
    const bearer = accessTokens.get(authorization?.replace('Bearer ', '') ?? '');
    const isAdmin = authorization === `KakaoAK ${kakaoAdminKey}`;
    if (isNaver && pathname === path.profile && bearer)
      return sendJson(response, 200, { resultcode: '00', message: 'success', response: bearer });
    if (isNaver) return sendJson(response, 401, { resultcode: '024', message: 'Authentication failed' });
    if (pathname === '/v1/user/ids' && isAdmin) return sendJson(response, 200, { elements: [] });
    const id = isAdmin && form.get('target_id_type') === 'user_id' ? form.get('target_id') : bearer?.id;
    if (pathname !== '/v1/user/unlink' || method !== 'POST' || !id)
      return sendJson(response, 401, { code: -401 });
    if (unlink(id)) sendJson(response, 200, { id: Number(id) });
    else sendJson(response, 400, { code: -101, msg: 'NotRegisteredUserException' });
  });

  const issuer = await serve(({ pathname, searchParams }, form, _request, response): void => {
    if (pathname === path.authorize) return authorize(searchParams, response);
    if (pathname === path.token) return token(form, response);
    if (pathname === path.keys)
      return sendJson(response, 200, {
        keys: [{ ...publicKey.export({ format: 'jwk' }), kid: 'one', alg: 'RS256' }],
      });
    if (isNaver && pathname === '/oauth2.0/revoke') {
      if (form.get('client_secret') !== client.secret)
        return sendJson(response, 401, { error: 'unauthorized_client' });
      const person = refreshTokens.get(form.get('token')!);
      if (person) unlink(person.id);
      return void response.end();
    }
    if (pathname !== '/.well-known/openid-configuration') return sendJson(response, 404, {});
    sendJson(response, 200, {
      issuer: issuer.origin,
      authorization_endpoint: issuer.origin + path.authorize,
      token_endpoint: issuer.origin + path.token,
      jwks_uri: issuer.origin + path.keys,
      userinfo_endpoint: api.origin + path.profile,
      response_types_supported: ['code'],
      token_endpoint_auth_methods_supported: ['client_secret_post'],
      id_token_signing_alg_values_supported: ['RS256'],
      code_challenge_methods_supported: ['S256'],
    });
  });

  const prefix = brand.toUpperCase();
  return {
    settings: {
      [`${prefix}_ISSUER`]: issuer.origin,
      [`${prefix}_CLIENT_ID`]: client.id,
      [`${prefix}_CLIENT_SECRET`]: client.secret,
    },
    state,
    linked,
    refreshTokens,
    close: () => Promise.all([issuer.close(), api.close()]),
  };
}
