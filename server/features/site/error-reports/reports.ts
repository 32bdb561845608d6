import { and, eq, isNotNull, isNull, lt, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { errorReports } from '#db/schema/site/error-reports.ts';
import { only } from '#db/sql.ts';
import { megabyte } from '#domain/bodies.ts';
import * as fields from '#domain/accounts/fields.ts';
import { imagePath } from '#domain/base/images.ts';
import { defaultLocale } from '#domain/locale.ts';
import { hasRole } from '#domain/roles.ts';
import { id, line, text, timestamp } from '#domain/schemas.ts';
import { reportLimits } from '#domain/site/reports.ts';
import { truncate } from '#domain/text.ts';
import { after, day, hour } from '#domain/time.ts';
import { notify, recordAdminAction, storeImage } from '#server/features/base/index.ts';
import { checkFileSize } from '#server/formats/bytes.ts';
import type { RequestContext, UserContext, ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { ImageAudience } from '#server/platform/feature.ts';
import { translator } from '#server/platform/i18n.ts';
import { once, repeatable } from '#server/platform/once.ts';
import { cursor, keyset, type Page } from '#server/platform/paging.ts';
import type { Job } from '#server/platform/queue.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { upload } from '#server/platform/upload.ts';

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

export const inquiryInput = z.object({
  question: text({ min: 1, ...reportLimits.text }),
  /** Where a guest is answered. A member is answered on the site. */
  email: fields.email.optional(),
  ...repeatable,
});

export const queueInput = z.object({ answered: z.boolean().default(false), cursor: cursor.optional() });
export const answerInput = z.object({ id, answer: text({ min: 1, ...reportLimits.text }) });

export const report = z.object({
  id: z.string(),
  kind: z.enum(errorReports.kind.enumValues),
  /** A member's name, or a guest's email until that is erased. */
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
  if (screenshot)
    checkFileSize(screenshot.content.length, reportLimits.screenshotMegabytes * megabyte, 'screenshot');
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

/** Open to guests, since someone who is blocked or has lost their password cannot sign in to ask. */
export async function sendInquiry(
  ctx: RequestContext,
  input: z.output<typeof inquiryInput>,
): Promise<{ id: string }> {
  const { db, clock, user, request } = ctx;
  if (!user && !input.email) throw new AppError('errorReports.emailRequired', { field: 'email' });
  await enforce(ctx, sends, user?.id ?? request.ip);
  return once(ctx, input, async ({ question: description, email }) => {
    const from = user ? { userId: user.id } : { email, locale: ctx.locale };
    const row = {
      ...from,
      kind: 'inquiry',
      description,
      problem: '',
      page: '',
      createdAt: clock.now(),
    } as const;
    return only(await db.insert(errorReports).values(row).returning({ id: errorReports.id }));
  });
}

async function pageOfReports(
  { db }: UserContext,
  where: SQL,
  from: z.output<typeof queueInput>['cursor'],
): Promise<Page<z.input<typeof report>>> {
  const page = keyset([errorReports.createdAt, errorReports.id], { cursor: from, size: pageSize });
  const rows = await db
    .select({ row: errorReports, reporter: users.displayName })
    .from(errorReports)
    .leftJoin(users, eq(users.id, errorReports.userId))
    .where(and(where, page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  const reports = rows.map(({ row, reporter }) => ({
    ...row,
    reporter: reporter ?? row.email ?? '',
    screenshot: imagePath('reports', row.screenshotHash),
  }));
  return page.of(reports, (row) => [row.createdAt, row.id]);
}

export function listReports(
  ctx: UserContext,
  input: z.output<typeof queueInput>,
): Promise<Page<z.input<typeof report>>> {
  return pageOfReports(ctx, (input.answered ? isNotNull : isNull)(errorReports.answeredAt), input.cursor);
}

export function ownReports(
  ctx: UserContext,
  from: string | undefined,
): Promise<Page<z.input<typeof report>>> {
  return pageOfReports(ctx, eq(errorReports.userId, ctx.user.id), from);
}

/** The mail leaves out the question, so that nobody can use it to send their words to a stranger. */
export const answerMail: Job<{ reportId: string }> = {
  name: 'answer-mail',
  retries: 6,
  priority: 'vital',
  async run({ db, mail }, { reportId }) {
    const named = eq(errorReports.id, reportId);
    const [row] = await db.select().from(errorReports).where(named);
    if (!row?.email || !row.answer) return;
    await mail.send({
      to: row.email,
      subject: translator(row.locale ?? defaultLocale)('errorReports:support.mailSubject'),
      text: row.answer,
    });
    await db.update(errorReports).set({ email: null }).where(named);
  },
};

/** A guest has no account to delete, so what they wrote goes by itself, answered or not. */
export const pruneGuestInquiries: Schedule = {
  name: 'prune-guest-inquiries',
  everyMs: day,
  run: ({ db, clock }) =>
    db
      .delete(errorReports)
      .where(and(isNull(errorReports.userId), lt(errorReports.createdAt, after(clock.now(), -90 * day)))),
};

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
    const isInquiry = answered.kind === 'inquiry';
    if (answered.userId)
      await notify(ctx, [answered.userId], {
        kind: isInquiry ? 'inquiryAnswered' : 'reportAnswered',
        subject: reportId,
        params: {
          answer,
          title: truncate((answered.problem || answered.description).replace(/\s+/g, ' '), 30),
        },
        url: /^\/\S*$/.test(answered.page) ? answered.page : `/support#${reportId}`,
      });
    else await ctx.queue.enqueue(answerMail, { reportId });
    await recordAdminAction(ctx, 'error-report.answer', reportId);
  });
}

export async function screenshotAudience({ db, user }: ViewerContext, hash: string): Promise<ImageAudience> {
  const isStaff = user !== null && hasRole(user, 'moderator');
  return isStaff && (await db.$count(errorReports, eq(errorReports.screenshotHash, hash))) > 0
    ? 'viewer'
    : 'nobody';
}
