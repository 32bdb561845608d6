import { z } from 'zod';
import { replyLengths } from '#domain/characters/vocabulary.ts';
import { chatKinds } from '#domain/chat/vocabulary.ts';
import { entryPoints } from '#domain/money.ts';
import saved from './measured.json' with { type: 'json' };

const tokens = z.object({
  inputTokens: z.number(),
  outputTokens: z.number(),
  cacheReadTokens: z.number(),
  cacheWriteTokens: z.number(),
});

/** What one run of an action had the providers do. It holds no price, so any site can price it at its own. */
const tally = z.object({
  /** How many times it was charged its price. */
  units: z.number(),
  /** A chat's replies, whichever tier writes them. */
  reply: tokens.optional(),
  main: tokens.optional(),
  fast: tokens.optional(),
  pictureMicros: z.number().optional(),
  /** Over all those replies: the steps that the chat's size added, and the free turns that they would take. */
  steps: z.number().optional(),
  freeTurns: z.number().optional(),
});
export type Tally = z.output<typeof tally>;
export type InputSize = 'typical' | 'largest';

export const actionCase = z.object({
  entryPoint: z.enum(entryPoints),
  chat: z.enum(chatKinds).optional(),
  length: z.enum(replyLengths).optional(),
  /** Who has a share of the price. `seller` is an episode's author, at the best plan's share. */
  royalty: z.enum(['creator', 'author', 'seller']).optional(),
});
export type Case = z.output<typeof actionCase>;

const measured = z.object({
  rows: z.array(actionCase.extend({ typical: tally, largest: tally })),
  free: z.object({ call: tally, reruns: tally }),
});
export type Measured = z.output<typeof measured>;

/** Measuring takes a scratch site and the demo, so the console reads this copy. A test keeps it true to the prompts. */
export function savedMeasurements(): Measured {
  return measured.parse(saved);
}
