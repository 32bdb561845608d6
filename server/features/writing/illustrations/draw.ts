import type { z } from 'zod';
import { illustrations } from '#db/schema/writing/episodes.ts';
import { lockUser } from '#db/sql.ts';
import {
  defineGeneration,
  drawOrCompensate,
  isRunningOn,
  type Generation,
  type Progress,
} from '#server/features/ai/index.ts';
import { readOriginal, storeDrawnImage, type StoredImage } from '#server/features/base/index.ts';
import { findHold, payment } from '#server/features/billing/index.ts';
import { lookOf } from '#server/features/characters/index.ts';
import { addImage, ownNovel } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { kindOf, orderInput, subjectOf, type Order } from './order.ts';
import { chooseScene, picturePrompt } from './prompt.ts';

const size = { width: 1000, height: 1400 };

// The letters are strokes, since a server may have no fonts. People stand at the foot of a picture, and the
// age badge takes the top right.
const mark = `<svg xmlns="http://www.w3.org/2000/svg" width="${size.width}" height="${size.height}">
  <g transform="translate(90 60)">
    <rect width="180" height="130" rx="34" fill="#f3eeff"/>
    <path d="M42 96L71 34L100 96M53 76H89M134 34V96" fill="none" stroke="#6a3fd0" stroke-width="14" stroke-linecap="round" stroke-linejoin="round"/>
  </g>
</svg>`;

/** Crops to a cover's shape and draws the AI label in, so that it shows wherever the cover goes. */
async function markedCover(image: Buffer): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  return sharp(image)
    .resize(size)
    .composite([{ input: Buffer.from(mark) }])
    .png({ compressionLevel: 1 })
    .toBuffer();
}

export const illustrationPrice = { entryPoint: 'novel-illustration' } as const;
export const drawInput = orderInput.extend(payment.shape);

interface Picture {
  id: string;
  image: StoredImage;
  names: string[];
}

async function produce(ctx: UserContext, order: Order, progress: Progress): Promise<Picture> {
  const { id, signal } = progress;
  const subject = await subjectOf(ctx, order);
  const { members } = subject;
  const prompt = picturePrompt(order, subject, await chooseScene(ctx, order, subject, progress));
  const portraits = await Promise.all(
    members.flatMap(({ portraitHash }) => (portraitHash ? [readOriginal(ctx, portraitHash)] : [])),
  );
  const isCover = order.use === 'cover';
  const drawn = await drawOrCompensate(
    ctx,
    { purpose: illustrationPrice.entryPoint, generationId: id },
    {
      kind: 'generate',
      shape: isCover ? 'portrait' : 'landscape',
      prompt,
      signal,
      references: portraits.filter((portrait) => portrait !== undefined),
      looks: members.map((member) => lookOf({ ...member, seed: member.id })),
    },
  );
  const image = await storeDrawnImage(ctx, isCover ? await markedCover(drawn) : drawn);
  return { id, image, names: members.map(({ name }) => name) };
}

function generationFor(use: Order['use']): Generation<Order> {
  async function describe(
    ctx: UserContext,
    { novelId, episodeId }: Order,
  ): Promise<{ title: string; url: string }> {
    const page = use === 'cover' ? 'cover' : `episodes/${episodeId}/illustrations`;
    return { title: (await ownNovel(ctx, novelId)).title, url: `/author/novels/${novelId}/${page}` };
  }

  return defineGeneration<Order, Picture>({
    kind: kindOf(use),
    subjectOf: ({ novelId }) => novelId,
    workload: () => [{ tier: 'fast', inputTokens: 10_000, outputTokens: 1000 }, 'picture'],
    describe,
    produce,
    async save(ctx, order, { id, image, names }) {
      const { novelId } = order;
      const receipt = { id, ...(await describe(ctx, order)) };
      await addImage(ctx, novelId, { ...image, aiGenerated: true });
      await ctx.db
        .insert(illustrations)
        .values({ id, novelId, use, names, ...image, createdAt: ctx.clock.now() });
      return receipt;
    },
  });
}

export const drawings = { episode: generationFor('episode'), cover: generationFor('cover') };

export function drawIllustration(
  ctx: UserContext,
  { requestId, quote, ...order }: z.output<typeof drawInput>,
): Promise<{ generationId: string }> {
  const charge = { ...illustrationPrice, requestId, quote, request: order };
  return ctx.db.transaction(async () => {
    await lockUser(ctx.db, ctx.user.id);
    const earlier = await findHold(ctx, charge);
    if (earlier) return { generationId: earlier.id };
    // Refuses what may not be drawn before a price is asked.
    picturePrompt(order, await subjectOf(ctx, order));
    if (await isRunningOn(ctx, order.novelId, kindOf(order.use)))
      throw new AppError('illustrations.busy', { status: 409 });
    return { generationId: await drawings[order.use].start(ctx, charge, order) };
  });
}
