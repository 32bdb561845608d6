import { adultAge } from '../base/safety.ts';
import { after, day } from '../time.ts';

/** The page on which a member proves who they are. It has a content security policy of its own. */
export const verificationPath = '/verify-identity';

/** For how long a check opens adult-rated novels. */
export const identityLastsMs = 365 * day;

/** The Youth Protection Act counts a person as 19 from 1 January of the year in which they turn 19. */
export function lastAdultBirthDate(today: string): string {
  return `${Number(today.slice(0, 4)) - adultAge}-12-31`;
}

export function isIdentityCurrent(verifiedAt: Date | null, now: Date): boolean {
  return verifiedAt !== null && after(verifiedAt, identityLastsMs) > now;
}
