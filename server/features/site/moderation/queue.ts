import { and, desc, eq, isNotNull, isNull, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { contentReports } from '#db/schema/site/moderation.ts';
import { receivedTipsPath } from '#domain/novels/reading/paths.ts';
import { text, timestamp } from '#domain/schemas.ts';
import { contentKinds, reportLimits, reportReasons } from '#domain/site/reports.ts';
import { notify, recordAdminAction, type Notice } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { cursor, keyset, type Page } from '#server/platform/paging.ts';
import { content, contentRef, findContent, type Content, type ContentRef } from './content.ts';

export const report = z.object({
  id: z.string(),
  kind: z.enum(contentKinds),
  contentId: z.string(),
  reporter: z.string().nullable(),
  reason: z.enum(reportReasons),
  detail: z.string(),
  /** Null also when hiding the content was the answer. */
  answer: z.string().nullable(),
  answeredAt: timestamp.nullable(),
  createdAt: timestamp,
});
type Report = z.input<typeof report>;

/** `content` is null once it is deleted, or private and answered. */
export const queuedReport = report.extend({ content: content.nullable() });
export const queueInput = z.object({ answered: z.boolean().default(false), cursor: cursor.optional() });
export const answerInput = contentRef.extend({ answer: text({ min: 1, ...reportLimits.text }) });

const pageSize = 20;

export function reportsOn({ kind, id }: ContentRef): SQL | undefined {
  return and(eq(contentReports.kind, kind), eq(contentReports.contentId, id));
}

export async function readReports(
  { db }: UserContext,
  where: SQL | undefined,
  limit: number,
): Promise<Report[]> {
  const rows = await db
    .select({ row: contentReports, reporter: users.displayName })
    .from(contentReports)
    .leftJoin(users, eq(users.id, contentReports.reporterId))
    .where(where)
    .orderBy(desc(contentReports.createdAt), desc(contentReports.id))
    .limit(limit);
  return rows.map(({ row, reporter }) => ({ ...row, reporter }));
}

export async function listQueue(
  ctx: UserContext,
  input: z.output<typeof queueInput>,
): Promise<Page<z.input<typeof queuedReport>>> {
  const { id, createdAt, answeredAt } = contentReports;
  const page = keyset([createdAt, id], { cursor: input.cursor, size: pageSize });
  const where = and((input.answered ? isNotNull : isNull)(answeredAt), page.where);
  const reports = await readReports(ctx, where, page.limit);
  const found = await findContent(
    ctx,
    reports.map(({ kind, contentId }) => ({ kind, id: contentId })),
  );
  const items = reports.map((row) => ({
    ...row,
    content: found.find((candidate) => candidate.id === row.contentId) ?? null,
  }));
  return page.of(items, (row) => [row.createdAt, row.id]);
}

/** A comment or a tip is not quoted, since its writer may take it back. What is hidden leads to where it was, or to the rules. */
function toReporter({ kind, title, url, hiddenReason }: Content): Pick<Notice, 'params' | 'url'> {
  if (kind === 'comment') return { params: { context: kind }, url: hiddenReason ? url.split('?')[0] : url };
  if (kind === 'tip') return { params: { context: kind }, url: receivedTipsPath };
  const instead = kind === 'episode' ? url.split('/episodes/')[0] : '/terms';
  return { params: { title }, url: hiddenReason ? instead : url };
}

/** Closes every open report on it, and tells each reporter. With no answer, they hear that it was hidden. */
export async function closeReports(ctx: UserContext, ref: ContentRef, answer?: string): Promise<number> {
  const closed = await ctx.db
    .update(contentReports)
    .set({ answer, answeredAt: ctx.clock.now() })
    .where(and(reportsOn(ref), isNull(contentReports.answeredAt)))
    .returning();
  const subject = closed[0]?.id;
  if (!subject) return 0;
  const [found] = await findContent(ctx, [ref]);
  const { params, url } =
    found && (found.isPublic || found.kind === 'tip') ? toReporter(found) : { params: {}, url: undefined };
  await notify(
    ctx,
    closed.flatMap(({ reporterId }) => reporterId ?? []),
    {
      kind: answer ? 'reportAnswered' : 'reportUpheld',
      subject,
      params: { ...params, answer: answer ?? '' },
      url,
    },
  );
  return closed.length;
}

export function answerReports(
  ctx: UserContext,
  { answer, ...ref }: z.output<typeof answerInput>,
): Promise<void> {
  return ctx.db.transaction(async () => {
    const reports = await closeReports(ctx, ref, answer);
    if (reports === 0) throw new AppError('moderation.alreadyAnswered', { status: 409 });
    await recordAdminAction(ctx, 'content-report.answer', ref.id, { kind: ref.kind, reports });
  });
}
