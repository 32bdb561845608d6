import { inArray } from 'drizzle-orm';
import { castMembers, castRelationships } from '#db/schema/cast.ts';
import { ownNovelIds } from '#server/features/novels/index.ts';
import type { PersonalData } from '#server/platform/feature.ts';

export const personalData: PersonalData = {
  async *export(ctx) {
    const { db } = ctx;
    yield {
      path: 'novels/cast.json',
      rows: await db
        .select()
        .from(castMembers)
        .where(inArray(castMembers.novelId, ownNovelIds(ctx))),
    };
    yield {
      path: 'novels/relationships.json',
      rows: await db
        .select()
        .from(castRelationships)
        .where(inArray(castRelationships.novelId, ownNovelIds(ctx))),
    };
  },
  async erase(ctx) {
    await ctx.db.delete(castMembers).where(inArray(castMembers.novelId, ownNovelIds(ctx)));
  },
};
