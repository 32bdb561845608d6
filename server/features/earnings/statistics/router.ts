import { z } from 'zod';
import { procedure, procedureFor, router } from '#server/platform/trpc.ts';
import { charactersInput, charactersOutput, readCharacterFigures } from './characters.ts';
import { dashboardInput, dashboardOutput, listOwnNovels, ownNovel, readDashboard } from './dashboard.ts';
import { growthInput, growthOutput, readGrowth } from './growth.ts';
import { overviewInput, overviewOutput, readOverview } from './overview.ts';

export const statisticsRouter = router({
  novels: procedure.output(z.array(ownNovel)).query(({ ctx }) => listOwnNovels(ctx)),

  dashboard: procedure
    .input(dashboardInput)
    .output(dashboardOutput)
    .query(({ ctx, input }) => readDashboard(ctx, input)),

  characters: procedure
    .input(charactersInput)
    .output(charactersOutput)
    .query(({ ctx, input }) => readCharacterFigures(ctx, input)),

  growth: procedureFor('admin')
    .input(growthInput)
    .output(growthOutput)
    .query(({ ctx, input }) => readGrowth(ctx, input)),

  overview: procedureFor('admin')
    .input(overviewInput)
    .output(overviewOutput)
    .query(({ ctx, input }) => readOverview(ctx, input)),
});
