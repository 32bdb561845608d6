/** Only an active account can be signed in to. An admin sets the next two, and its owner the last. */
export const accountStatuses = ['active', 'deactivated', 'blocked', 'deleted'] as const;
