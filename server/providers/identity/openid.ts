import * as openid from 'openid-client';
import type { IdentityProvider, OpenIdSettings } from './types.ts';

const timeoutSeconds = 10;

function discover({ issuer, clientId, clientSecret }: OpenIdSettings): Promise<openid.Configuration> {
  const url = new URL(issuer);
  const execute = url.protocol === 'http:' ? [openid.allowInsecureRequests] : [];
  return openid.discovery(url, clientId, clientSecret, undefined, { execute, timeout: timeoutSeconds });
}

export async function checkOpenId(settings: OpenIdSettings): Promise<void> {
  await discover(settings);
}

export function createOpenIdProvider(settings: OpenIdSettings): IdentityProvider {
  let discovered: openid.Configuration | undefined;

  // On first use, so that the site starts while the provider is down.
  async function configuration(): Promise<openid.Configuration> {
    discovered ??= await discover(settings);
    return discovered;
  }

  return {
    async begin(redirectUri) {
      const attempt = {
        state: openid.randomState(),
        nonce: openid.randomNonce(),
        verifier: openid.randomPKCECodeVerifier(),
      };
      const url = openid.buildAuthorizationUrl(await configuration(), {
        redirect_uri: redirectUri,
        scope: 'openid email profile',
        prompt: 'select_account',
        state: attempt.state,
        nonce: attempt.nonce,
        code_challenge: await openid.calculatePKCECodeChallenge(attempt.verifier),
        code_challenge_method: 'S256',
      });
      return { url: url.href, attempt };
    },
    async finish(callbackUrl, { state, nonce, verifier }) {
      const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
      const claims = (
        await openid.authorizationCodeGrant(await configuration(), callbackUrl, checks)
      ).claims();
      if (typeof claims?.email !== 'string') throw new Error('The ID token names no email');
      const name = typeof claims.name === 'string' ? claims.name : '';
      return {
        subject: claims.sub,
        email: claims.email.toLowerCase(),
        emailVerified: claims.email_verified === true,
        name,
      };
    },
  };
}
