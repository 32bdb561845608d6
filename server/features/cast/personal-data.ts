import { eq, inArray, type SQLWrapper } from 'drizzle-orm';
import { castMembers, castRelationships } from '#db/schema/cast.ts';
import { novels } from '#db/schema/novels.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { PersonalData } from '#server/platform/feature.ts';

/** Deleted ones too. */
export function novelIdsOf({ db, user }: UserContext): SQLWrapper {
  return db.select({ id: novels.id }).from(novels).where(eq(novels.authorId, user.id));
}

export const personalData: PersonalData = {
  async *export(ctx) {
    const { db } = ctx;
    yield {
      path: 'novels/cast.json',
      rows: await db
        .select()
        .from(castMembers)
        .where(inArray(castMembers.novelId, novelIdsOf(ctx))),
    };
    yield {
      path: 'novels/relationships.json',
      rows: await db
        .select()
        .from(castRelationships)
        .where(inArray(castRelationships.novelId, novelIdsOf(ctx))),
    };
  },
  async erase(ctx) {
    await ctx.db.delete(castMembers).where(inArray(castMembers.novelId, novelIdsOf(ctx)));
  },
};
