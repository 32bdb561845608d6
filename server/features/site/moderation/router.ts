import { z } from 'zod';
import { pageOf } from '#server/platform/paging.ts';
import { procedure, procedureFor, router } from '#server/platform/trpc.ts';
import { browseContent, browseInput } from './browse.ts';
import { content, contentRef } from './content.ts';
import { hideInput, setHidden } from './hide.ts';
import { judgeInput, judgePicture, listPictures, waitingPictures } from './pictures/judge.ts';
import { answerInput, answerReports, listQueue, queuedReport, queueInput } from './queue.ts';
import { findReportable, reportInput, sendReport } from './report.ts';
import { review, reviewContent } from './review.ts';

const moderator = procedureFor('moderator');

export const moderationRouter = router({
  reportable: procedure
    .input(contentRef)
    .output(content.pick({ kind: true, title: true, url: true }))
    .query(({ ctx, input }) => findReportable(ctx, input)),

  report: procedure
    .input(reportInput)
    .output(z.void())
    .mutation(({ ctx, input }) => sendReport(ctx, input)),

  queue: moderator
    .input(queueInput)
    .output(pageOf(queuedReport))
    .query(({ ctx, input }) => listQueue(ctx, input)),

  browse: moderator
    .input(browseInput)
    .output(pageOf(content))
    .query(({ ctx, input }) => browseContent(ctx, input)),

  review: moderator
    .input(contentRef)
    .output(review)
    .query(({ ctx, input }) => reviewContent(ctx, input)),

  answer: moderator
    .input(answerInput)
    .output(z.void())
    .mutation(({ ctx, input }) => answerReports(ctx, input)),

  pictures: moderator.output(waitingPictures).query(({ ctx }) => listPictures(ctx)),

  judgePicture: moderator
    .input(judgeInput)
    .output(z.void())
    .mutation(({ ctx, input }) => judgePicture(ctx, input)),

  setHidden: moderator
    .input(hideInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setHidden(ctx, input)),
});
