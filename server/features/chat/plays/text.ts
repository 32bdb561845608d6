import { z } from 'zod';
import { ageOf } from '#server/features/accounts/index.ts';
import { makeTextsSafe } from '#server/features/base/index.ts';
import type { ViewerContext } from '#server/platform/context.ts';

export const playView = z.object({ role: z.string(), scene: z.string() });
type PlayView = z.output<typeof playView>;

/**
 * The author's words without what the youngest in the scene rules out, for the screen and the model alike. That may be
 * the reader, a guest, whose age is unknown, or a character whose age was lowered after the scene was written.
 */
export function playFor(
  ctx: ViewerContext,
  { role, scene }: PlayView,
  cast: { character: { age: number } }[],
): PlayView {
  const readerAge = ctx.user ? ageOf(ctx, ctx.user) : 0;
  return makeTextsSafe(Math.min(readerAge, ...cast.map(({ character }) => character.age)), { role, scene });
}
