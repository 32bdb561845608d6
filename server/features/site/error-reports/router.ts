import { z } from 'zod';
import { megabyte } from '#domain/bodies.ts';
import { reportLimits } from '#domain/site/reports.ts';
import { pageOf } from '#server/platform/paging.ts';
import { procedure, procedureFor, publicProcedure, router, takesFile } from '#server/platform/trpc.ts';
import {
  answerInput,
  answerReport,
  inquiryInput,
  listReports,
  ownReports,
  queueInput,
  report,
  reportInput,
  sendInquiry,
  sendReport,
} from './reports.ts';

export const errorReportsRouter = router({
  send: procedure
    .meta(takesFile(reportLimits.screenshotMegabytes * megabyte))
    .input(reportInput)
    .output(z.object({ id: z.string() }))
    .mutation(({ ctx, input }) => sendReport(ctx, input)),

  ask: publicProcedure
    .input(inquiryInput)
    .output(z.object({ id: z.string() }))
    .mutation(({ ctx, input }) => sendInquiry(ctx, input)),

  mine: procedure
    .input(queueInput.pick({ cursor: true }))
    .output(pageOf(report.omit({ screenshot: true })))
    .query(({ ctx, input }) => ownReports(ctx, input.cursor)),

  list: procedureFor('moderator')
    .input(queueInput)
    .output(pageOf(report))
    .query(({ ctx, input }) => listReports(ctx, input)),

  answer: procedureFor('moderator')
    .input(answerInput)
    .output(z.void())
    .mutation(({ ctx, input }) => answerReport(ctx, input)),
});
