/** Whom a member can sign in through, in the order of their buttons. */
export const identityProviders = ['kakao', 'naver', 'google'] as const;
export type IdentityProviderName = (typeof identityProviders)[number];

/** `overseas` is for sending chats to a model provider abroad. */
export const requiredConsents = ['terms', 'privacy', 'overseas'] as const;
export const consentKinds = [...requiredConsents, 'marketing'] as const;
export type ConsentKind = (typeof consentKinds)[number];

/** A version of each policy. */
export type PolicyVersions = Partial<Record<ConsentKind, string>>;
