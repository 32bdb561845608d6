import type { z } from 'zod';
import { enhancements } from '#db/schema/writing/episodes.ts';
import { partnerLimits } from '#domain/writing/partner.ts';
import { ageOf } from '#server/features/accounts/index.ts';
import { defineGeneration } from '#server/features/ai/index.ts';
import {
  assertOutputAllowed,
  assertProseAllowed,
  assertWishAllowed,
  type Story,
} from '#server/features/base/index.ts';
import { payment } from '#server/features/billing/index.ts';
import { castOf } from '#server/features/characters/index.ts';
import { ownEpisode } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { notesOf } from '../notes/notes.ts';
import { assertStyleExists } from '../styles/guide.ts';
import { enhancementPrice, generationKind, orderInput, storedOrder, type Order } from './order.ts';
import type { Suggested } from './suggested.ts';
import { tasks, type Scene } from './tasks.ts';

export const enhanceInput = orderInput.extend(payment.shape);

async function checked(ctx: UserContext, order: Order): Promise<Scene> {
  const { novel, episode } = await ownEpisode(ctx, order.episodeId);
  const isRewrite = order.task === 'rewrite';
  if (isRewrite && order.passage === '') throw new AppError('enhancements.noPassage', { field: 'passage' });
  const notes = await notesOf(ctx, novel.id);
  if (isRewrite && !order.instruction) assertStyleExists(order.style, notes.style);
  const cast = await castOf(ctx, novel.id);
  const named = (text: string): Story['present'] => cast.members.filter(({ name }) => text.includes(name));
  const around = `${order.before}\n${order.after}`;
  const whole = { authorAge: ageOf(ctx, ctx.user), present: [], cast: cast.members };
  assertWishAllowed('passage', order.passage, whole);
  // A passage that says only "she" is about whoever is named beside it.
  assertProseAllowed(`${around}\n${order.passage}`, { ...whole, present: named(around) }, 'passage');
  const story = { ...whole, present: named(`${around}\n${order.passage}\n${order.instruction}`) };
  assertWishAllowed('instruction', order.instruction, story);
  return { novel, episode, cast, story, notes };
}

export const enhancementGeneration = defineGeneration<Order, Suggested>({
  kind: generationKind,
  describe: null,
  subjectOf: ({ episodeId }) => episodeId,
  workload: (order) => [{ tier: 'main', ...tasks[order.task].size(order) }],
  async produce(ctx, stored, progress) {
    const order = storedOrder(stored);
    const scene = await checked(ctx, order);
    const text = await tasks[order.task].write(ctx, order, scene, progress);
    assertOutputAllowed(text, scene.story);
    return { id: progress.id, text };
  },
  async save(ctx, { episodeId }, row) {
    const { novel, episode } = await ownEpisode(ctx, episodeId);
    await ctx.db.insert(enhancements).values(row);
    return {
      id: row.id,
      title: episode.title,
      url: `/author/novels/${novel.id}/episodes/${episodeId}/ai-record`,
    };
  },
});

/** The draft is not touched: the editor puts the result in, since only it knows what has been typed since. */
export async function enhance(
  ctx: UserContext,
  { requestId, quote, ...asked }: z.output<typeof enhanceInput>,
): Promise<{ generationId: string }> {
  const before = Array.from(asked.before).slice(-partnerLimits.before[asked.task]).join('');
  const order = { ...asked, before, passage: asked.task === 'rewrite' ? asked.passage : '' };
  await checked(ctx, order);
  const charge = { ...enhancementPrice(order), requestId, quote, request: order };
  return { generationId: await enhancementGeneration.start(ctx, charge, order) };
}
