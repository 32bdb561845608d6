import { z } from 'zod';
import { sizeOf } from '#domain/money.ts';
import { paragraphsOf } from '#domain/novels/ai-writing.ts';
import { id, line } from '#domain/schemas.ts';
import { partnerLimits } from '#domain/writing/partner.ts';
import { ageOf } from '#server/features/accounts/index.ts';
import { defineGeneration, generateValue, type Progress } from '#server/features/ai/index.ts';
import {
  asData,
  assertOutputAllowed,
  assertWishAllowed,
  storyRules,
  type Story,
} from '#server/features/base/index.ts';
import { payment, type Priced } from '#server/features/billing/index.ts';
import { castOf, type Cast } from '#server/features/characters/index.ts';
import { ownNovel, type Novel } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { beatsFrom, type Suggested } from '../enhancements/suggested.ts';
import { briefed, outlineSection } from '../episodes/brief.ts';
import { languageOf } from '../styles/guide.ts';
import { notesOf } from './notes.ts';
import { proposers, saveProposal } from './proposals.ts';

const { planned, beat, beats } = partnerLimits;
const promptTokens = 9000;

const orderInput = z.object({
  novelId: id,
  episodes: z.int().min(1).max(planned.max).default(planned.usual),
  instruction: line({ max: partnerLimits.instruction }).default(''),
});
type Order = z.output<typeof orderInput>;
export const planInput = orderInput.extend(payment.shape);

export function outlinePrice(episodes: number = planned.usual): Priced {
  return { entryPoint: proposers.outline, size: sizeOf(episodes * beat, planned.perPrice) };
}

const maxTokensFor = (episodes: number): number => 1.5 * beat * episodes + 1000;

async function checked(
  ctx: UserContext,
  order: Order,
): Promise<{ novel: Novel; cast: Cast; story: Story; outline: string }> {
  const novel = await ownNovel(ctx, order.novelId);
  const cast = await castOf(ctx, novel.id);
  const story = { authorAge: ageOf(ctx, ctx.user), present: [], cast: cast.members };
  assertWishAllowed('instruction', order.instruction, story);
  const { outline } = await notesOf(ctx, novel.id);
  if (paragraphsOf(outline).length + order.episodes > beats)
    throw new AppError('partner.outlineFull', { params: { max: beats } });
  return { novel, cast, story, outline };
}

async function produce(ctx: UserContext, order: Order, { id: seed, signal }: Progress): Promise<Suggested> {
  const { episodes: count, instruction } = order;
  const { novel, cast, story, outline } = await checked(ctx, order);
  const system = [
    'You plan the coming episodes of a serial web novel with its author. An episode is about 5,000 characters, which is one or two scenes.',
    `Give each episode two or three plain sentences, under ${beat} characters in all: who wants what, what stands in the way, what changes, and the moment that it breaks off on. Name the characters. No numbers, titles or Markdown.`,
    'Let each follow from the one before. Move the open threads on before adding new ones, never leave the lead thwarted for more than two episodes without a payoff, vary the kind of cliffhanger, and contradict nothing that is established.',
    `Write in ${languageOf(novel.locale)}, as an author's own notes in the present tense.`,
    storyRules(story),
  ].join('\n\n');
  const task = [
    outlineSection(paragraphsOf(outline), 2000, 'end'),
    instruction && `${asData('wish', instruction)}\nThe plan follows this wish for the plot.`,
    `Plan exactly ${count} episodes, which come after ${outline ? 'the last line of the outline' : 'the story so far'}.`,
  ];
  const about = `${instruction}\n${outline.slice(-1000)}`;
  const answer = await generateValue(ctx, proposers.outline, {
    prompt: await briefed(ctx, { novel, cast, episodeId: null, about, system, task, tokens: promptTokens }),
    schema: z.object({ episodes: z.array(z.string()) }),
    tier: 'main',
    maxTokens: maxTokensFor(count),
    signal,
    about: { seed, novel, cast, count, wish: instruction },
  });
  const text = beatsFrom(answer.episodes, count, story);
  for (const one of paragraphsOf(text)) assertOutputAllowed(one, story);
  return { id: seed, text };
}

export const outlineGeneration = defineGeneration<Order, Suggested>({
  kind: proposers.outline,
  describe: null,
  subjectOf: ({ novelId }) => novelId,
  workload: ({ episodes }) => [
    { tier: 'main', inputTokens: promptTokens + 1000, outputTokens: maxTokensFor(episodes) },
  ],
  produce,
  save: saveProposal,
});

export async function planOutline(
  ctx: UserContext,
  { requestId, quote, ...order }: z.output<typeof planInput>,
): Promise<{ generationId: string }> {
  await checked(ctx, order);
  const charge = { ...outlinePrice(order.episodes), requestId, quote, request: order };
  return { generationId: await outlineGeneration.start(ctx, charge, order) };
}
