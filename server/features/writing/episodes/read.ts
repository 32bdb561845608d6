import { and, inArray, isNotNull } from 'drizzle-orm';
import { z } from 'zod';
import { episodes } from '#db/schema/novels/novels.ts';
import { aiEpisodes } from '#db/schema/writing/episodes.ts';
import { only } from '#db/sql.ts';
import { styleChoices } from '#domain/novels/styles.ts';
import {
  generationsOn,
  generationStatus,
  generationTopic,
  getGeneration,
  type Status,
} from '#server/features/ai/index.ts';
import { episodeWriting, ownEpisode } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { followText, type TextEvent } from '#server/platform/text-streams.ts';
import { orderInput, retryPath, type Order } from './order.ts';

export const writing = generationStatus
  .pick({ id: true, status: true, failure: true, isDismissed: true, createdAt: true })
  .extend({
    order: orderInput.extend({ episodeId: z.string(), style: z.enum(styleChoices) }),
    /** What the model was told about the story. */
    prompt: z.string(),
    title: z.string(),
    /** As much as has been written. Empty after a failure. */
    text: z.string(),
    /** The version of the order's draft that took the text. Null while none has, or when a new draft did. */
    draftVersion: z.number().nullable(),
    /** The order's draft has been deleted, as one that was made for it is when it fails with nothing typed there. */
    isDraftGone: z.boolean(),
  });
type Writing = z.input<typeof writing>;

const nothingYet = { prompt: '', title: '', text: '', draftVersion: null };

async function withTexts({ db }: UserContext, statuses: Status[]): Promise<Writing[]> {
  const ids = statuses.filter(({ status }) => status !== 'failed').map(({ id }) => id);
  const rows = await db.select().from(aiEpisodes).where(inArray(aiEpisodes.id, ids));
  const draftIds = statuses.map(({ input }) => (input as Order).episodeId);
  const gone = await db
    .select({ id: episodes.id })
    .from(episodes)
    .where(and(inArray(episodes.id, draftIds), isNotNull(episodes.deletedAt)));
  return statuses.map((status) => ({
    ...status,
    ...(rows.find(({ id }) => id === status.id) ?? nothingYet),
    ...(status.result?.id !== status.input.episodeId && { draftVersion: null }),
    order: status.input as Order,
    isDraftGone: gone.some(({ id }) => id === status.input.episodeId),
  }));
}

/** Newest first. */
export async function listWritings(ctx: UserContext, episodeId: string): Promise<Writing[]> {
  const writings = await withTexts(ctx, await generationsOn(ctx, episodeId, episodeWriting));
  const [last] = writings;
  if (last?.isDraftGone && last.status !== 'done')
    throw new AppError('aiEpisodes.draftGone', { status: 404, url: retryPath(last.order, last.id) });
  await ownEpisode(ctx, episodeId);
  return writings;
}

export async function getWriting(ctx: UserContext, id: string): Promise<Writing> {
  const status = await getGeneration(ctx, id);
  if (status.kind !== episodeWriting) throw new AppError('server.notFound', { status: 404 });
  return only(await withTexts(ctx, [status]));
}

export type WritingEvent =
  TextEvent | ({ type: 'end' } & Pick<Writing, 'status' | 'failure' | 'draftVersion' | 'isDraftGone'>);

export async function followWriting(
  ctx: UserContext,
  { id, offset }: { id: string; offset: number },
  signal = ctx.tasks.stopping,
): Promise<AsyncGenerator<WritingEvent>> {
  await getWriting(ctx, id);
  return followText<WritingEvent>(ctx, { topic: generationTopic(id), offset, signal }, async () => {
    const { text, status, failure, draftVersion, isDraftGone } = await getWriting(ctx, id);
    if (status === 'running') return { text };
    return { text, end: { type: 'end', status, failure, draftVersion, isDraftGone } };
  });
}
