import { inArray } from 'drizzle-orm';
import { aiProjects } from '#db/schema/ai-projects.ts';
import { ownNovelIds } from '#server/features/novels/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { relationshipsGeneration, relationshipsUndo } from './relationships.ts';
import { worldGeneration, worldUndo } from './world.ts';

export const aiProjectsFeature: Feature = {
  undoKinds: [relationshipsUndo, worldUndo],
  jobs: [relationshipsGeneration.job, worldGeneration.job],
  personalData: {
    async *export(ctx) {
      const rows = await ctx.db
        .select()
        .from(aiProjects)
        .where(inArray(aiProjects.novelId, ownNovelIds(ctx)));
      yield { path: 'novels/ai-projects.json', rows };
    },
    async erase(ctx) {
      await ctx.db.delete(aiProjects).where(inArray(aiProjects.novelId, ownNovelIds(ctx)));
    },
  },
};
