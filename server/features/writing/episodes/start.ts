import { z } from 'zod';
import { lockUser } from '#db/sql.ts';
import { episodeLimits } from '#domain/novels/document.ts';
import { generationStarted, getGeneration, isRunningOn } from '#server/features/ai/index.ts';
import { findHold, payment } from '#server/features/billing/index.ts';
import { createEpisode, draftOf, episodeWriting, ownEpisode } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { notesOf, openBeats } from '../notes/notes.ts';
import { episodeGeneration } from './generate.ts';
import { materialOf } from './material.ts';
import { orderInput, type Order, type Wish } from './order.ts';

export const episodePrice = { entryPoint: 'ai-episode' } as const;
export const startInput = orderInput.extend(payment.shape);
export const episodeStarted = generationStarted.extend({ episodeId: z.string() });

async function targetOf(ctx: UserContext, { novelId, episodeId, length }: Wish): Promise<string> {
  if (!episodeId) return (await createEpisode(ctx, novelId)).id;
  const { novel } = await ownEpisode(ctx, episodeId);
  if (novel.id !== novelId) throw new AppError('novels.episodeNotFound', { status: 404 });
  if (await isRunningOn(ctx, episodeId, episodeWriting))
    throw new AppError('aiEpisodes.busy', { status: 409 });
  if ((await draftOf(ctx, episodeId)).characters + length > episodeLimits.characters)
    throw new AppError('studio.draftFull', { status: 409, params: episodeLimits });
  return episodeId;
}

async function beatOf(
  ctx: UserContext,
  { novelId, beat, chat, episodeId }: Wish,
): Promise<string | undefined> {
  if (beat !== undefined || chat || episodeId) return beat;
  return (await openBeats(ctx, novelId, (await notesOf(ctx, novelId)).outline))[0];
}

/** One transaction, so that a price which is refused leaves no empty draft behind. */
export function startEpisode(
  ctx: UserContext,
  { requestId, quote, ...wish }: z.output<typeof startInput>,
): Promise<z.input<typeof episodeStarted>> {
  const charge = { ...episodePrice, requestId, quote, request: wish };
  return ctx.db.transaction(async () => {
    await lockUser(ctx.db, ctx.user.id);
    const earlier = await findHold(ctx, charge);
    if (earlier) {
      const { input } = await getGeneration(ctx, earlier.id);
      return { generationId: earlier.id, episodeId: (input as Order).episodeId };
    }
    const beat = await beatOf(ctx, wish);
    await materialOf(ctx, { ...wish, beat });
    const episodeId = await targetOf(ctx, wish);
    const order = { ...wish, beat, episodeId, isNewDraft: !wish.episodeId };
    return { episodeId, generationId: await episodeGeneration.start(ctx, charge, order) };
  });
}
