import { z } from 'zod';
import type { EntryPoint } from '#domain/money.ts';
import { aiLimits } from '#domain/novels/ai-writing.ts';
import { id, line, text } from '#domain/schemas.ts';
import {
  partnerLimits,
  partnerTasks,
  sizeOfTask,
  type PartnerTask,
  type Sized,
} from '#domain/writing/partner.ts';
import type { Priced } from '#server/features/billing/index.ts';
import { styleInput } from '../styles/guide.ts';

export const generationKind = 'enhancement';
const { continuation } = partnerLimits;

export const orderInput = z.object({
  episodeId: id,
  task: z.enum(partnerTasks).default('rewrite'),
  /** What a rewrite replaces. */
  passage: text({ max: aiLimits.passage }).default(''),
  /** The author's own words. A rewrite follows them in place of a style. */
  instruction: line({ max: partnerLimits.instruction }).default(''),
  style: styleInput,
  /** Of a continuation. */
  length: z.int().min(continuation.min).max(continuation.max).default(continuation.usual),
  /** The text on either side of the passage or the cursor. Each task reads only so much of the end of `before`. */
  before: text({ max: partnerLimits.before.brainstorm }).default(''),
  after: text({ max: aiLimits.surroundings }).default(''),
});
export type Order = z.output<typeof orderInput>;

/** A polish that an earlier version stored names no task. */
export function storedOrder(input: object): Order {
  return { task: 'rewrite', instruction: '', length: continuation.usual, ...input } as Order;
}

/** With nothing, the quote is for a short polish. */
export const quoteInput = orderInput
  .pick({ task: true, passage: true, before: true, length: true })
  .prefault({});

const entryPoints: Record<PartnerTask, EntryPoint> = {
  rewrite: 'partial-enhance',
  continue: 'continue-writing',
  brainstorm: 'brainstorm',
};

export function enhancementPrice(order: Sized): Priced {
  return { entryPoint: entryPoints[order.task], size: sizeOfTask(order) };
}
