import { z } from 'zod';
import { imagePath } from '#domain/base/images.ts';
import { planTiers } from '#domain/money.ts';
import { mainRole, maySell, roles } from '#domain/roles.ts';
import { ageOn } from '#domain/time.ts';
import type { Services, User } from '#server/platform/context.ts';

/** The signed-in user, as they see themselves. */
export const viewer = z.object({
  id: z.string(),
  email: z.string().nullable(),
  username: z.string(),
  displayName: z.string(),
  age: z.number(),
  role: z.enum(roles),
  isAuthor: z.boolean(),
  maySell: z.boolean(),
  staffRole: z.enum(['moderator', 'admin']).nullable(),
  planTier: z.enum(planTiers),
  photo: z.string().nullable(),
  emailVerified: z.boolean(),
  phoneVerified: z.boolean(),
});
export type Viewer = z.input<typeof viewer>;

export function ageOf({ clock }: Services, user: User): number {
  return ageOn(user.birthDate, clock.today());
}

export function photoOf({ photoHash }: Pick<User, 'photoHash'>): string | null {
  return imagePath('profiles', photoHash);
}

export function toViewer(services: Services, user: User): Viewer {
  const { id, email, username, displayName, isAuthor, staffRole, planTier } = user;
  return {
    id,
    email,
    username,
    displayName,
    age: ageOf(services, user),
    role: mainRole(user),
    isAuthor,
    maySell: maySell(user),
    staffRole,
    planTier,
    photo: photoOf(user),
    emailVerified: user.emailVerifiedAt !== null,
    phoneVerified: user.phoneVerifiedAt !== null,
  };
}
