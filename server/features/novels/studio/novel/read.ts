import { and, getTableColumns } from 'drizzle-orm';
import { z } from 'zod';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { locales } from '#domain/locale.ts';
import { serialStatuses, weekdays } from '#domain/novels/vocabulary.ts';
import { timestamp } from '#domain/schemas.ts';
import type { UserContext } from '#server/platform/context.ts';
import { keyset, type Page } from '#server/platform/paging.ts';
import { writtenBy } from '../../policy.ts';
import { novelCover, toCover, type Novel } from '../../views.ts';
import { managedNovel } from '../access.ts';
import { inList } from '../episode/order.ts';

const pageSize = 20;

export const studioNovel = novelCover.extend({
  penName: z.string().nullable(),
  description: z.string(),
  tags: z.array(z.string()),
  locale: z.enum(locales),
  status: z.enum(serialStatuses),
  isActive: z.boolean(),
  passWaitHours: z.number().nullable(),
  passExcluded: z.number(),
  /** Why a moderator hid it. */
  hiddenReason: z.string().nullable(),
  publishDays: z.array(z.enum(weekdays)),
  publishTime: z.string(),
  episodeCount: z.number(),
  /** Drafts and scheduled episodes. */
  waitingCount: z.number(),
  viewCount: z.number(),
  favoriteCount: z.number(),
  lastPublishedAt: timestamp.nullable(),
  /** False for an admin who manages another's novel. */
  isMine: z.boolean(),
});
type StudioNovel = z.input<typeof studioNovel>;

function toView({ user }: UserContext, novel: Novel, waitingCount: number): StudioNovel {
  return { ...novel, ...toCover(novel), waitingCount, isMine: novel.authorId === user.id };
}

export async function getNovel(ctx: UserContext, id: string): Promise<StudioNovel> {
  const novel = await managedNovel(ctx, id);
  return toView(ctx, novel, await ctx.db.$count(episodes, inList(id, 'waiting')));
}

export async function listNovels(ctx: UserContext, cursor?: string): Promise<Page<StudioNovel>> {
  const page = keyset([novels.createdAt, novels.id], { cursor, size: pageSize });
  const rows = await ctx.db
    .select({
      ...getTableColumns(novels),
      waitingCount: ctx.db.$count(episodes, inList(novels.id, 'waiting')),
    })
    .from(novels)
    .where(and(writtenBy(ctx.user), page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  const { items, nextCursor } = page.of(rows, (novel) => [novel.createdAt, novel.id]);
  return { items: items.map((novel) => toView(ctx, novel, novel.waitingCount)), nextCursor };
}
