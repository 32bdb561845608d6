import { wholeSentences } from '#domain/chat/replies/shaper.ts';
import { assertTextAllowed, romanceAllowed } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { agesIn, type Scene } from '../scene.ts';

/** While a reply grows, each new sentence is judged with this much of what came before. At its end, all of it is. */
const judgedContext = 200;

/** What a model wrote meets the rules that a user must. */
export function isFit(ctx: UserContext, { cast }: Scene, text: string): boolean {
  try {
    assertTextAllowed(text, { involvesMinor: !romanceAllowed(agesIn(ctx, cast)) });
    return true;
  } catch {
    return false;
  }
}

export function assertFit(ctx: UserContext, scene: Scene, text: string): void {
  if (!isFit(ctx, scene, text)) throw new AppError('safety.outputWithheld');
}

/** The whole sentences that reach past `from`, with a few before them. Half a word can look like a forbidden one. */
export function latestSentences(text: string, from: number): string {
  const judged = wholeSentences(text.slice(0, Math.max(0, from - judgedContext)));
  return wholeSentences(text.slice(judged.length));
}
