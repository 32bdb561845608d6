import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { tips } from '#db/schema/earnings/tips.ts';
import { contentReports } from '#db/schema/site/moderation.ts';
import { text } from '#domain/schemas.ts';
import { reportLimits, reportReasons } from '#domain/site/reports.ts';
import { hour } from '#domain/time.ts';
import { findVisibleCharacter } from '#server/features/characters/index.ts';
import { findComment, findSubject } from '#server/features/community/index.ts';
import { findEpisode, findNovel } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { contentRef, findContent, type Content, type ContentRef } from './content.ts';

export const reportInput = contentRef
  .extend({
    reason: z.enum(reportReasons, 'moderation.chooseReason'),
    detail: text(reportLimits.text).default(''),
  })
  .refine(({ reason, detail }) => reason !== 'other' || detail !== '', {
    path: ['detail'],
    error: 'moderation.explain',
  });

const sends: RateLimit = { name: 'content-report', hits: 20, windowMs: hour };

async function assertInSight(ctx: UserContext, { kind, id }: ContentRef): Promise<void> {
  if (kind === 'character') await findVisibleCharacter(ctx, id);
  else if (kind === 'novel') await findNovel(ctx, id);
  else if (kind === 'episode') await findEpisode(ctx, id);
  else if (kind === 'comment') await findSubject(ctx, await findComment(ctx, id));
  else if (
    kind === 'tip' &&
    !(await ctx.db.$count(tips, and(eq(tips.id, id), eq(tips.authorId, ctx.user.id))))
  )
    throw new AppError('moderation.gone', { status: 404 });
}

/** A member reports what they can see, and what is not their own. */
export async function findReportable(ctx: UserContext, ref: ContentRef): Promise<Content> {
  await assertInSight(ctx, ref);
  const [found] = await findContent(ctx, [ref]);
  if (!found || found.hiddenReason !== null) throw new AppError('moderation.gone', { status: 404 });
  if (found.owner?.id === ctx.user.id) throw new AppError('moderation.ownContent', { status: 403 });
  return found;
}

export async function sendReport(
  ctx: UserContext,
  { kind, id, reason, detail }: z.output<typeof reportInput>,
): Promise<void> {
  const { db, user, clock } = ctx;
  await findReportable(ctx, { kind, id });
  await enforce(ctx, sends, user.id);
  const added = await db
    .insert(contentReports)
    .values({ reporterId: user.id, kind, contentId: id, reason, detail, createdAt: clock.now() })
    .onConflictDoNothing()
    .returning();
  if (added.length === 0) throw new AppError('moderation.alreadyReported', { status: 409 });
}
