import * as openid from 'openid-client';
import { z } from 'zod';
import type { IdentityProviderName } from '#domain/accounts/sign-up.ts';
import type { Identity, OpenIdSettings } from './types.ts';

export const timeoutSeconds = 10;

type Profile = Pick<Identity, 'email' | 'emailVerified' | 'name'>;

/** Where one provider's OpenID Connect differs from the next. */
interface Dialect {
  /** Added to the address that the member is sent to. */
  parameters: Record<string, string>;
  usesNonce: boolean;
  /** Wants `state` in the token request too. */
  repeatsState?: boolean;
  profile(
    claims: openid.IDToken,
    config: openid.Configuration,
    accessToken: string,
  ): Promise<Profile> | Profile;
  unlink?(
    config: openid.Configuration,
    settings: OpenIdSettings,
    link: Pick<Identity, 'subject' | 'token'>,
  ): Promise<boolean>;
}

const textOf = (claim: unknown): string => (typeof claim === 'string' ? claim : '');

/** Kakao and Naver keep their APIs on another host than the issuer, and this is where discovery names it. */
const profileUrl = (config: openid.Configuration): URL =>
  new URL(config.serverMetadata().userinfo_endpoint ?? '');

function send(url: URL, init: RequestInit): Promise<Response> {
  return fetch(url, { ...init, redirect: 'error', signal: AbortSignal.timeout(timeoutSeconds * 1000) });
}

const google: Dialect = {
  parameters: { scope: 'openid email profile', prompt: 'select_account' },
  usesNonce: true,
  profile: ({ email, email_verified, name }) => ({
    email: textOf(email) || null,
    emailVerified: email_verified === true,
    name: textOf(name),
  }),
};

const kakaoNotLinked = z.object({ code: z.literal(-101) });

async function callKakao(
  config: openid.Configuration,
  path: string,
  authorization: string,
  form?: Record<string, string>,
): Promise<void> {
  const response = await send(new URL(path, profileUrl(config)), {
    headers: { authorization },
    ...(form && { method: 'POST', body: new URLSearchParams(form) }),
  });
  const answer: unknown = await response.json().catch(() => undefined);
  if (!response.ok && !kakaoNotLinked.safeParse(answer).success)
    throw new Error(`Kakao answered ${response.status}`);
}

export function checkKakaoAdminKey(config: openid.Configuration, adminKey: string): Promise<void> {
  return callKakao(config, '/v1/user/ids?limit=1', `KakaoAK ${adminKey}`);
}

const kakao: Dialect = {
  // With no scope, Kakao asks for what its console lists. Naming one that is not listed there fails with KOE205.
  parameters: {},
  usesNonce: true,
  // The token holds an email only when it is valid and verified.
  profile: ({ email, nickname }) => ({
    email: textOf(email) || null,
    emailVerified: Boolean(textOf(email)),
    name: textOf(nickname),
  }),
  async unlink(config, { adminKey }, { subject, token }) {
    const path = '/v1/user/unlink';
    if (adminKey) {
      await callKakao(config, path, `KakaoAK ${adminKey}`, { target_id_type: 'user_id', target_id: subject });
      return true;
    }
    if (!token) return false;
    try {
      const { access_token } = await openid.refreshTokenGrant(config, token);
      await callKakao(config, path, `Bearer ${access_token}`, {});
      return true;
    } catch (error) {
      if (error instanceof openid.ResponseBodyError && error.error === 'invalid_grant') return false;
      throw error;
    }
  },
};

const naverProfile = z.object({
  resultcode: z.literal('00'),
  response: z.object({ email: z.string().nullish(), nickname: z.string().nullish() }),
});

const naver: Dialect = {
  parameters: { scope: 'openid profile' },
  // Naver documents none. The state and PKCE tie the code to this attempt.
  usesNonce: false,
  repeatsState: true,
  async profile(_claims, config, accessToken) {
    // It comes in an envelope, which `fetchUserInfo` refuses. It only fills in a form, so a sign-in goes on without it.
    const found = await openid
      .fetchProtectedResource(config, accessToken, profileUrl(config), 'GET')
      .then(async (answer) => naverProfile.parse(await answer.json()).response)
      .catch(() => undefined);
    // Members of Naver can put any address there.
    return { email: found?.email || null, emailVerified: false, name: found?.nickname ?? '' };
  },
  async unlink(_config, { issuer, clientId, clientSecret }, { token }) {
    if (!token) return false;
    const form = {
      client_id: clientId,
      client_secret: clientSecret,
      token,
      token_type_hint: 'refresh_token',
    };
    const response = await send(new URL('/oauth2.0/revoke', issuer), {
      method: 'POST',
      body: new URLSearchParams(form),
    });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`Naver answered ${response.status}`);
    return true;
  },
};

export const dialects: Record<IdentityProviderName, Dialect> = { kakao, naver, google };
