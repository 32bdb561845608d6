import { planOf, type Priced } from '#server/features/billing/index.ts';
import type { UserContext } from '#server/platform/context.ts';

/** A turn is free until the plan's turns for the day are used. */
export async function turnPrice(ctx: UserContext): Promise<Priced> {
  const { freeTurns } = await planOf(ctx, ctx.user);
  return {
    entryPoint: 'chat-turn',
    free: { key: `chat-turn:${ctx.user.id}:${ctx.clock.today()}`, limit: freeTurns },
  };
}
