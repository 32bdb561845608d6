/** What ties a callback to the browser that began the sign-in. */
export interface SignInAttempt {
  state: string;
  nonce?: string;
  verifier: string;
}

export interface Identity {
  /** The provider's own id, which never changes. An email can. */
  subject: string;
  email: string | null;
  emailVerified: boolean;
  name: string;
  /** What `unlink` will need. */
  token?: string;
}

export interface IdentityProvider {
  begin(redirectUri: string): Promise<{ url: string; attempt: SignInAttempt }>;
  finish(callbackUrl: URL, attempt: SignInAttempt): Promise<Identity>;
  /** Ends the link at the provider. False when our token no longer allows it. It throws when trying again may help. */
  unlink?(link: Pick<Identity, 'subject' | 'token'>): Promise<boolean>;
}

export interface OpenIdSettings {
  issuer: string;
  clientId: string;
  clientSecret: string;
  /** Kakao's, which unlinks a member whose token has expired. */
  adminKey?: string;
}
