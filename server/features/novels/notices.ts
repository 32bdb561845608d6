import { desc, eq } from 'drizzle-orm';
import { z } from 'zod';
import { novelNotices } from '#db/schema/novels/novels.ts';
import { only } from '#db/sql.ts';
import { noticeLimits } from '#domain/novels/limits.ts';
import { id, line, text, timestamp } from '#domain/schemas.ts';
import {
  assertTextAllowed,
  defineUndo,
  recordAdminAction,
  type Undoable,
} from '#server/features/base/index.ts';
import type { Services, UserContext, ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { findNovel } from './reading/access.ts';
import { inNovel, managedNovel, ownNovel } from './studio/access.ts';

type Notice = typeof novelNotices.$inferSelect;

const words = z.object({
  title: line({ min: 1, max: noticeLimits.title }),
  body: text({ min: 1, max: noticeLimits.body }),
});
export const addNoticeInput = words.extend({ novelId: id });
export const editNoticeInput = words.extend({ id });

export const noticeOutput = z.object({
  id: z.string(),
  title: z.string(),
  body: z.string(),
  createdAt: timestamp,
  editedAt: timestamp.nullable(),
});

/** Newest first. It checks no rights. */
export function noticesOf(
  { db }: Services,
  novelId: string,
  limit: number = noticeLimits.perNovel,
): Promise<Notice[]> {
  return db
    .select()
    .from(novelNotices)
    .where(eq(novelNotices.novelId, novelId))
    .orderBy(desc(novelNotices.createdAt), desc(novelNotices.id))
    .limit(limit);
}

/** For whoever may open the novel's page, so they share its age gate, and are hidden with it. */
export async function listNotices(ctx: ViewerContext, novelId: string): Promise<Notice[]> {
  await findNovel(ctx, novelId);
  return noticesOf(ctx, novelId);
}

function assertAllowed(written: z.output<typeof words>): void {
  for (const field of ['title', 'body'] as const)
    assertTextAllowed(written[field], { involvesMinor: false }, field);
}

async function insert(ctx: UserContext, notice: typeof novelNotices.$inferInsert): Promise<Notice> {
  const { db } = ctx;
  const { id: novelId } = await ownNovel(ctx, notice.novelId);
  return inNovel(ctx, novelId, async () => {
    const max = noticeLimits.perNovel;
    if ((await db.$count(novelNotices, eq(novelNotices.novelId, novelId))) >= max)
      throw new AppError('notices.tooMany', { status: 409, params: { max } });
    return only(await db.insert(novelNotices).values(notice).returning());
  });
}

export async function addNotice(
  ctx: UserContext,
  input: z.output<typeof addNoticeInput>,
): Promise<{ id: string }> {
  assertAllowed(input);
  return { id: (await insert(ctx, { ...input, createdAt: ctx.clock.now() })).id };
}

/** Holds its row until the transaction ends. */
async function findNotice({ db }: Services, noticeId: string): Promise<Notice> {
  const [notice] = await db.select().from(novelNotices).where(eq(novelNotices.id, noticeId)).for('update');
  if (!notice) throw new AppError('notices.notFound', { status: 404 });
  return notice;
}

export function editNotice(
  ctx: UserContext,
  { id: noticeId, ...written }: z.output<typeof editNoticeInput>,
): Promise<void> {
  const { db, clock } = ctx;
  return db.transaction(async () => {
    await ownNovel(ctx, (await findNotice(ctx, noticeId)).novelId);
    assertAllowed(written);
    await db
      .update(novelNotices)
      .set({ ...written, editedAt: clock.now() })
      .where(eq(novelNotices.id, noticeId));
  });
}

export const noticeUndo = defineUndo<Notice>(
  'novel-notice',
  async (ctx, notice) => void (await insert(ctx, notice)),
);

/** An admin can remove anyone's. Only its author is given an undo. */
export function removeNotice(ctx: UserContext, noticeId: string): Promise<Partial<Undoable>> {
  return ctx.db.transaction(async () => {
    const notice = await findNotice(ctx, noticeId);
    const novel = await managedNovel(ctx, notice.novelId);
    await ctx.db.delete(novelNotices).where(eq(novelNotices.id, noticeId));
    if (novel.authorId === ctx.user.id) return noticeUndo.offer(ctx, novel.id, notice);
    await recordAdminAction(ctx, 'novel.notice-remove', novel.id, { noticeId: notice.id });
    return {};
  });
}
