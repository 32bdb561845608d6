export const roles = ['reader', 'author', 'moderator', 'admin'] as const;
export type Role = (typeof roles)[number];

/** Authorship and staff rights are independent: an author can also be a moderator. */
export interface Rights {
  isAuthor: boolean;
  staffRole: 'moderator' | 'admin' | null;
}

/** Everyone is a reader, and an admin has every role. */
export function hasRole(user: Rights, role: Role): boolean {
  if (role === 'reader' || user.staffRole === 'admin') return true;
  return role === 'author' ? user.isAuthor : user.staffRole === role;
}

/** May put a price on an episode, and take tips. `authorMaySell` is the same rule in SQL. */
export function maySell(user: Rights & { isEarlyAuthor: boolean; phoneVerifiedAt: Date | null }): boolean {
  return user.phoneVerifiedAt !== null || user.isEarlyAuthor || user.staffRole === 'admin';
}

/** The one role to show beside a name. */
export function mainRole(user: Rights): Role {
  return user.staffRole ?? (user.isAuthor ? 'author' : 'reader');
}
