/** What ties a callback to the browser that began the sign-in. */
export interface SignInAttempt {
  state: string;
  nonce: string;
  verifier: string;
}

export interface Identity {
  /** The provider's own id, which never changes. An email can. */
  subject: string;
  email: string;
  emailVerified: boolean;
  name: string;
}

export interface IdentityProvider {
  begin(redirectUri: string): Promise<{ url: string; attempt: SignInAttempt }>;
  finish(callbackUrl: URL, attempt: SignInAttempt): Promise<Identity>;
}

export interface OpenIdSettings {
  issuer: string;
  clientId: string;
  clientSecret: string;
}
