import { z } from 'zod';
import { enhancements } from '#db/schema/writing/episodes.ts';
import { sizeOf } from '#domain/money.ts';
import { aiLimits, paragraphsOf } from '#domain/novels/ai-writing.ts';
import { id, text } from '#domain/schemas.ts';
import { cleanText, textLength } from '#domain/text.ts';
import { ageOf } from '#server/features/accounts/index.ts';
import { defineGeneration, streamText, type Progress } from '#server/features/ai/index.ts';
import {
  asData,
  assertOutputAllowed,
  assertProseAllowed,
  assertWishAllowed,
  storyRules,
  type Story,
} from '#server/features/base/index.ts';
import { payment, type Priced } from '#server/features/billing/index.ts';
import { castOf } from '#server/features/characters/index.ts';
import { ownEpisode, type Novel } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Prompt } from '#server/providers/model/types.ts';
import { styleGuide, styleInput } from '../styles/guide.ts';

export const generationKind = 'enhancement';
const entryPoint = 'partial-enhance';

export function enhancementPrice(passage = ''): Priced {
  return { entryPoint, size: sizeOf(textLength(passage), aiLimits.passagePerPrice) };
}

function maxTokensFor(passage: string): number {
  return 3 * textLength(passage) + 1000;
}

const orderInput = z.object({
  episodeId: id,
  passage: text({ min: 1, max: aiLimits.passage }),
  style: styleInput,
  /** The text on either side, which the rewrite has to fit between. */
  before: text({ max: aiLimits.surroundings }).default(''),
  after: text({ max: aiLimits.surroundings }).default(''),
});
export type Order = z.output<typeof orderInput>;

/** Without a passage, the quote is for a short one. */
export const quoteInput = orderInput.pick({ passage: true }).partial().optional();
export const enhanceInput = orderInput.extend(payment.shape);

async function checked(ctx: UserContext, order: Order): Promise<{ novel: Novel; story: Story }> {
  const { novel } = await ownEpisode(ctx, order.episodeId);
  const { members } = await castOf(ctx, novel.id);
  const around = `${order.before}\n${order.after}`;
  const story = { authorAge: ageOf(ctx, ctx.user), present: [], cast: members };
  assertWishAllowed('passage', order.passage, story);
  // A passage that says only "she" is about whoever is named beside it.
  const scene = { ...story, present: members.filter(({ name }) => around.includes(name)) };
  assertProseAllowed(`${around}\n${order.passage}`, scene, 'passage');
  return { novel, story: scene };
}

function promptOf({ passage, before, after, style }: Order, novel: Novel, story: Story): Prompt {
  const system = [
    'You are a line editor for a web novel. Rewrite the passage in the style below.',
    'Keep its events, names, point of view and the sense of what is said, and stay near its length. It must still fit between the text before and after it, even in the middle of a sentence.',
    'Answer with the rewritten passage alone, one paragraph to a line, with no tags, Markdown or remarks.',
    styleGuide(style, novel.locale),
    storyRules(story),
  ].join('\n\n');
  const request = [asData('before', before), asData('passage', passage), asData('after', after)].join('\n');
  return { system, messages: [{ role: 'user', text: request }] };
}

async function produce(
  ctx: UserContext,
  order: Order,
  { id: generationId, signal }: Progress,
): Promise<typeof enhancements.$inferInsert> {
  const { novel, story } = await checked(ctx, order);
  const answer = await streamText(ctx, entryPoint, {
    prompt: promptOf(order, novel, story),
    tier: 'main',
    effort: 'low',
    shape: { prose: { source: order.passage } },
    maxTokens: maxTokensFor(order.passage),
    signal,
    onText: () => undefined,
    about: { ...order, locale: novel.locale },
  });
  const rewritten = paragraphsOf(cleanText(answer.text).replace(/<\/?passage>/g, '')).join('\n');
  if (answer.cutShort || rewritten === '') throw new AppError('server.modelInvalid', { status: 503 });
  if (rewritten === order.passage) throw new AppError('enhancements.unchanged');
  assertOutputAllowed(rewritten, story);
  return { id: generationId, text: rewritten };
}

export const enhancementGeneration = defineGeneration<Order, typeof enhancements.$inferInsert>({
  kind: generationKind,
  describe: null,
  subjectOf: ({ episodeId }) => episodeId,
  workload: ({ passage }) => [
    { tier: 'main', inputTokens: textLength(passage) + 2000, outputTokens: maxTokensFor(passage) },
  ],
  produce,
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
  { requestId, quote, ...order }: z.output<typeof enhanceInput>,
): Promise<{ generationId: string }> {
  await checked(ctx, order);
  const charge = { ...enhancementPrice(order.passage), requestId, quote, request: order };
  return { generationId: await enhancementGeneration.start(ctx, charge, order) };
}
