import * as openid from 'openid-client';
import type { IdentityProviderName } from '#domain/accounts/sign-up.ts';
import { checkKakaoAdminKey, dialects, timeoutSeconds } from './dialects.ts';
import type { IdentityProvider, OpenIdSettings } from './types.ts';

function discover({ issuer, clientId, clientSecret }: OpenIdSettings): Promise<openid.Configuration> {
  const url = new URL(issuer);
  const execute = url.protocol === 'http:' ? [openid.allowInsecureRequests] : [];
  return openid.discovery(url, clientId, clientSecret, undefined, { execute, timeout: timeoutSeconds });
}

export async function checkOpenId(settings: OpenIdSettings): Promise<void> {
  const config = await discover(settings);
  if (settings.adminKey) await checkKakaoAdminKey(config, settings.adminKey);
}

export function createOpenIdProvider(name: IdentityProviderName, settings: OpenIdSettings): IdentityProvider {
  const { parameters, usesNonce, repeatsState, profile, unlink } = dialects[name];
  let discovered: openid.Configuration | undefined;

  // On first use, so that the site starts while the provider is down.
  async function configuration(): Promise<openid.Configuration> {
    discovered ??= await discover(settings);
    return discovered;
  }

  return {
    async begin(redirectUri) {
      const checks = { state: openid.randomState(), ...(usesNonce && { nonce: openid.randomNonce() }) };
      const verifier = openid.randomPKCECodeVerifier();
      const url = openid.buildAuthorizationUrl(await configuration(), {
        ...parameters,
        ...checks,
        redirect_uri: redirectUri,
        code_challenge: await openid.calculatePKCECodeChallenge(verifier),
        code_challenge_method: 'S256',
      });
      return { url: url.href, attempt: { ...checks, verifier } };
    },
    async finish(callbackUrl, { state, nonce, verifier }) {
      const config = await configuration();
      const tokens = await openid.authorizationCodeGrant(
        config,
        callbackUrl,
        { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier },
        repeatsState ? { state } : undefined,
      );
      const claims = tokens.claims();
      if (!claims) throw new Error('No ID token came. Is OpenID Connect turned on at the provider?');
      return {
        ...(await profile(claims, config, tokens.access_token)),
        subject: claims.sub,
        token: unlink && tokens.refresh_token,
      };
    },
    unlink: unlink && (async (link) => unlink(await configuration(), settings, link)),
  };
}
