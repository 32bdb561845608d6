import { and, inArray, isNotNull } from 'drizzle-orm';
import { z } from 'zod';
import { episodes } from '#db/schema/novels/novels.ts';
import { aiEpisodes } from '#db/schema/writing/episodes.ts';
import { only } from '#db/sql.ts';
import { writingStyles } from '#domain/novels/styles.ts';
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
import { watch } from '#server/platform/watch.ts';
import { orderInput, retryPath, type Order } from './order.ts';

export const writing = generationStatus
  .pick({ id: true, status: true, failure: true, isDismissed: true, createdAt: true })
  .extend({
    order: orderInput.extend({ episodeId: z.string(), style: z.enum(writingStyles) }),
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

export interface WritingEvent extends Pick<
  Writing,
  'status' | 'failure' | 'title' | 'draftVersion' | 'isDraftGone'
> {
  /** `text` replaces whatever came from this offset on. */
  from: number;
  text: string;
}

/** The text as it grows. The last event is the one whose status is not `running`. */
export async function* followWriting(
  ctx: UserContext,
  id: string,
  signal = ctx.tasks.stopping,
): AsyncGenerator<WritingEvent> {
  let sent = '';
  for await (const now of watch(ctx, generationTopic(id), signal, () => getWriting(ctx, id))) {
    const { status, failure, title, draftVersion, isDraftGone, text } = now;
    const from = text.startsWith(sent) ? sent.length : 0;
    yield { status, failure, title, draftVersion, isDraftGone, from, text: text.slice(from) };
    if (status !== 'running') return;
    sent = text;
  }
}
