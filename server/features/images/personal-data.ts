import { eq } from 'drizzle-orm';
import { imageCompensations } from '#db/schema/generations.ts';
import type { PersonalData } from '#server/platform/feature.ts';

export const personalData: PersonalData = {
  async erase({ db, user }) {
    await db.delete(imageCompensations).where(eq(imageCompensations.userId, user.id));
  },
};
