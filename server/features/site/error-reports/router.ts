import { z } from 'zod';
import { megabyte } from '#domain/bodies.ts';
import { reportLimits } from '#domain/site/reports.ts';
import { pageOf } from '#server/platform/paging.ts';
import { procedure, procedureFor, router, takesFile } from '#server/platform/trpc.ts';
import {
  answerInput,
  answerReport,
  listReports,
  queueInput,
  report,
  reportInput,
  sendReport,
} from './reports.ts';

export const errorReportsRouter = router({
  send: procedure
    .meta(takesFile(reportLimits.screenshotMegabytes * megabyte))
    .input(reportInput)
    .output(z.object({ id: z.string() }))
    .mutation(({ ctx, input }) => sendReport(ctx, input)),

  list: procedureFor('moderator')
    .input(queueInput)
    .output(pageOf(report))
    .query(({ ctx, input }) => listReports(ctx, input)),

  answer: procedureFor('moderator')
    .input(answerInput)
    .output(z.void())
    .mutation(({ ctx, input }) => answerReport(ctx, input)),
});
