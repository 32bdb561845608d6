import { and, eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { illustrations } from '#db/schema/writing/episodes.ts';
import { newBlockId } from '#domain/novels/document.ts';
import { id, timestamp } from '#domain/schemas.ts';
import { generationStatus, ownGenerationIds, unfinishedOn } from '#server/features/ai/index.ts';
import { appendToDraft, ownNovel, setAiCover } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { cursor, keyset, pageOf } from '#server/platform/paging.ts';
import { kindOf, orderInput } from './order.ts';

const pageSize = 12;

export const galleryInput = orderInput
  .pick({ novelId: true, use: true })
  .extend({ cursor: cursor.optional() });

const illustration = z.object({
  id: z.string(),
  /** Its author fetches it from `/files/drafts/<hash>`. */
  hash: z.string(),
  width: z.number(),
  height: z.number(),
  names: z.array(z.string()),
  isCover: z.boolean(),
  createdAt: timestamp,
});

export const gallery = z.object({
  page: pageOf(illustration),
  /** The latest drawing, while it runs or after it has failed. */
  unfinished: generationStatus.extend({ input: orderInput }).nullable(),
});

/** Newest first. */
export async function readGallery(
  ctx: UserContext,
  { novelId, use, cursor: after }: z.output<typeof galleryInput>,
): Promise<z.input<typeof gallery>> {
  const { coverHash } = await ownNovel(ctx, novelId);
  // Read first: a drawing that ends between the two queries then shows twice, and never not at all.
  const last = await unfinishedOn(ctx, novelId, kindOf(use));
  const { createdAt } = illustrations;
  const page = keyset([createdAt, illustrations.id], { cursor: after, size: pageSize });
  const rows = await ctx.db
    .select()
    .from(illustrations)
    .where(and(eq(illustrations.novelId, novelId), eq(illustrations.use, use), page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  const pictures = rows.map((row) => ({ ...row, isCover: row.hash === coverHash }));
  return {
    page: page.of(pictures, (picture) => [picture.createdAt, picture.id]),
    unfinished: last && { ...last, input: orderInput.parse(last.input) },
  };
}

async function ownPicture(
  ctx: UserContext,
  pictureId: string,
  use: 'episode' | 'cover',
): Promise<typeof illustrations.$inferSelect> {
  const [picture] = await ctx.db
    .select()
    .from(illustrations)
    .where(
      and(
        eq(illustrations.id, pictureId),
        eq(illustrations.use, use),
        inArray(illustrations.id, ownGenerationIds(ctx)),
      ),
    );
  if (!picture) throw new AppError('server.notFound', { status: 404 });
  return picture;
}

export async function chooseCover(ctx: UserContext, pictureId: string): Promise<void> {
  const { novelId, hash } = await ownPicture(ctx, pictureId, 'cover');
  await setAiCover(ctx, novelId, hash);
}

export const appendInput = z.object({ id, episodeId: id });

export async function appendIllustration(
  ctx: UserContext,
  input: z.output<typeof appendInput>,
): Promise<void> {
  const { hash, width, height, names } = await ownPicture(ctx, input.id, 'episode');
  await appendToDraft(ctx, input.episodeId, {
    blocks: [
      {
        type: 'image',
        id: newBlockId(),
        hash,
        width,
        height,
        alt: names.join(', '),
        children: [{ text: '' }],
      },
    ],
  });
}
