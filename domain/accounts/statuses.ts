/** What a deleted account has for a username, and before the @ of its email. It is too long for anyone to choose. */
export function erasedName(uuid: string): string {
  return `deleted-${uuid}`;
}

export function isErasedName(usernameOrEmail: string): boolean {
  return /^deleted-[\da-f-]{36}(?:@deleted\.invalid)?$/.test(usernameOrEmail);
}

/** Only an active account can be signed in to. An admin sets the next two, and its owner the last. */
export const accountStatuses = ['active', 'deactivated', 'blocked', 'deleted'] as const;
