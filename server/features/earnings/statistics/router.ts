import { z } from 'zod';
import { procedureFor, router } from '#server/platform/trpc.ts';
import { dashboardInput, dashboardOutput, listOwnNovels, ownNovel, readDashboard } from './dashboard.ts';
import { overviewInput, overviewOutput, readOverview } from './overview.ts';

export const statisticsRouter = router({
  novels: procedureFor('author')
    .output(z.array(ownNovel))
    .query(({ ctx }) => listOwnNovels(ctx)),

  dashboard: procedureFor('author')
    .input(dashboardInput)
    .output(dashboardOutput)
    .query(({ ctx, input }) => readDashboard(ctx, input)),

  overview: procedureFor('admin')
    .input(overviewInput)
    .output(overviewOutput)
    .query(({ ctx, input }) => readOverview(ctx, input)),
});
