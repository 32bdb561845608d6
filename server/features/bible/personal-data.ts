import { and, eq, inArray, isNull } from 'drizzle-orm';
import { bibleEntries, bibleEpisodes, continuityChecks } from '#db/schema/bible/bible.ts';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { forgetScope } from '#server/features/ai/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { PersonalData } from '#server/platform/feature.ts';
import { inBible } from './passages.ts';

function novelsOf({ db, user }: UserContext): Promise<{ id: string }[]> {
  return db.select({ id: novels.id }).from(novels).where(eq(novels.authorId, user.id));
}

export const personalData: PersonalData[] = [
  {
    async *export(ctx) {
      const { episodeId, kind, name, text, resolves, byAuthor, isSecret } = bibleEntries;
      for (const { id } of await novelsOf(ctx)) {
        const entries = await ctx.db
          .select({ episodeId, kind, name, text, resolves, byAuthor, isSecret })
          .from(bibleEntries)
          .innerJoin(episodes, eq(episodes.id, episodeId))
          .where(and(eq(episodes.novelId, id), isNull(bibleEntries.removedAt)))
          .orderBy(episodes.number, bibleEntries.position);
        if (entries.length > 0) yield { path: `story-bibles/${id}.json`, rows: entries };
        const checks = await ctx.db
          .select({ check: continuityChecks })
          .from(continuityChecks)
          .innerJoin(episodes, eq(episodes.id, continuityChecks.episodeId))
          .where(eq(episodes.novelId, id));
        if (checks.length > 0)
          yield { path: `continuity-checks/${id}.json`, rows: checks.map(({ check }) => check) };
      }
    },

    async erase(ctx) {
      const { db } = ctx;
      for (const { id } of await novelsOf(ctx)) {
        await inBible(ctx, id, async () => {
          const ofNovel = db.select({ id: episodes.id }).from(episodes).where(eq(episodes.novelId, id));
          await db.delete(continuityChecks).where(inArray(continuityChecks.episodeId, ofNovel));
          await db.delete(bibleEpisodes).where(eq(bibleEpisodes.novelId, id));
          await forgetScope(ctx, id);
        });
      }
    },
  },
];
