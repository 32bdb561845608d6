import { inArray } from 'drizzle-orm';
import { illustrations } from '#db/schema/ai-writing.ts';
import { ownGenerationIds } from '#server/features/generations/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { drawings } from './draw.ts';

export const illustrationsFeature: Feature = {
  jobs: Object.values(drawings).map(({ job }) => job),
  personalData: {
    async *export(ctx) {
      const rows = await ctx.db
        .select()
        .from(illustrations)
        .where(inArray(illustrations.id, ownGenerationIds(ctx)));
      yield { path: 'generations/illustrations.json', rows };
      for (const { id, hash } of rows)
        yield { path: `generations/illustrations/${id}.webp`, imageHash: hash };
    },
  },
};
