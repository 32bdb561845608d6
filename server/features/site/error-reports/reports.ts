import { and, desc, eq, isNotNull, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { errorReports } from '#db/schema/site/error-reports.ts';
import { only } from '#db/sql.ts';
import { imagePath } from '#domain/base/images.ts';
import { hasRole } from '#domain/roles.ts';
import { id, line, text, timestamp } from '#domain/schemas.ts';
import { reportLimits } from '#domain/site/reports.ts';
import { truncate } from '#domain/text.ts';
import { hour } from '#domain/time.ts';
import { notify, recordAdminAction, storeImage } from '#server/features/base/index.ts';
import type { UserContext, ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { ImageAudience } from '#server/platform/feature.ts';
import { once, repeatable } from '#server/platform/once.ts';
import { cursor, olderThan, toPage, type Page } from '#server/platform/paging.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { assertFits, upload } from '#server/platform/upload.ts';

export const reportInput = z
  .object({
    description: text(reportLimits.text).default(''),
    problem: text(reportLimits.text).default(''),
    page: line({ max: 2000 }).default(''),
    screenshot: upload.optional(),
    ...repeatable,
  })
  .refine(({ description, problem }) => description !== '' || problem !== '', {
    path: ['description'],
    error: 'errorReports.empty',
  });

export const queueInput = z.object({ answered: z.boolean().default(false), cursor: cursor.optional() });
export const answerInput = z.object({ id, answer: text({ min: 1, ...reportLimits.text }) });

export const report = z.object({
  id: z.string(),
  reporter: z.string(),
  description: z.string(),
  problem: z.string(),
  page: z.string(),
  screenshot: z.string().nullable(),
  answer: z.string().nullable(),
  createdAt: timestamp,
});

const sends: RateLimit = { name: 'error-report', hits: 10, windowMs: hour };
const pageSize = 20;

export async function sendReport(
  ctx: UserContext,
  { screenshot, ...texts }: z.output<typeof reportInput>,
): Promise<{ id: string }> {
  await enforce(ctx, sends, ctx.user.id);
  if (screenshot) assertFits(screenshot, reportLimits.screenshotMegabytes, 'screenshot');
  const screenshotHash = screenshot && (await storeImage(ctx, screenshot.content)).hash;
  return once(ctx, { ...texts, screenshotHash }, async (report) =>
    only(
      await ctx.db
        .insert(errorReports)
        .values({ ...report, userId: ctx.user.id, createdAt: ctx.clock.now() })
        .returning({ id: errorReports.id }),
    ),
  );
}

export async function listReports(
  { db }: UserContext,
  input: z.output<typeof queueInput>,
): Promise<Page<z.input<typeof report>>> {
  const rows = await db
    .select({ row: errorReports, reporter: users.displayName })
    .from(errorReports)
    .innerJoin(users, eq(users.id, errorReports.userId))
    .where(
      and(
        (input.answered ? isNotNull : isNull)(errorReports.answeredAt),
        olderThan(input.cursor, errorReports.createdAt, errorReports.id),
      ),
    )
    .orderBy(desc(errorReports.createdAt), desc(errorReports.id))
    .limit(pageSize + 1);
  const reports = rows.map(({ row, reporter }) => ({
    ...row,
    reporter,
    screenshot: imagePath('reports', row.screenshotHash),
  }));
  return toPage(reports, pageSize, (row) => [row.createdAt, row.id]);
}

export function answerReport(
  ctx: UserContext,
  { id: reportId, answer }: z.output<typeof answerInput>,
): Promise<void> {
  return ctx.db.transaction(async () => {
    const [answered] = await ctx.db
      .update(errorReports)
      .set({ answer, answeredAt: ctx.clock.now() })
      .where(and(eq(errorReports.id, reportId), isNull(errorReports.answeredAt)))
      .returning();
    if (!answered) throw new AppError('errorReports.alreadyAnswered', { status: 409 });
    await notify(ctx, [answered.userId], {
      kind: 'reportAnswered',
      subject: reportId,
      params: { answer, title: truncate(answered.problem.replace(/\s+/g, ' '), 30) },
      url: /^\/\S*$/.test(answered.page) ? answered.page : '/report-error',
    });
    await recordAdminAction(ctx, 'error-report.answer', reportId);
  });
}

export async function screenshotAudience({ db, user }: ViewerContext, hash: string): Promise<ImageAudience> {
  const isStaff = user !== null && hasRole(user, 'moderator');
  return isStaff && (await db.$count(errorReports, eq(errorReports.screenshotHash, hash))) > 0
    ? 'viewer'
    : 'nobody';
}
