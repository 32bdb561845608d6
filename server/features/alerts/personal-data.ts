import { eq } from 'drizzle-orm';
import { novels } from '#db/schema/novels.ts';
import { novelPath } from '#domain/reading/paths.ts';
import { withdrawNotices } from '#server/features/notifications/index.ts';
import type { PersonalData } from '#server/platform/feature.ts';

export const personalData: PersonalData = {
  /** Other members' notices hold copies of an author's titles. */
  async erase(ctx) {
    const own = await ctx.db.select({ id: novels.id }).from(novels).where(eq(novels.authorId, ctx.user.id));
    await withdrawNotices(
      ctx,
      own.map(({ id }) => novelPath(id)),
    );
  },
};
