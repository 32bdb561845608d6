import { z } from 'zod';
import { timestamp } from '#domain/schemas.ts';
import { toViewer, viewer } from '#server/features/accounts/index.ts';
import { balanceOf, walletBalance } from '#server/features/wallet/index.ts';
import type { ViewerContext } from '#server/platform/context.ts';

/** What every page needs. */
export const shell = z.object({
  viewer: viewer.nullable(),
  wallet: walletBalance.nullable(),
  site: z.object({
    demoModel: z.boolean(),
    demoImages: z.boolean(),
    timeZone: z.string(),
    passwordMinLength: z.number(),
  }),
  now: timestamp,
});

export async function loadShell(ctx: ViewerContext): Promise<z.input<typeof shell>> {
  const { user, config } = ctx;
  return {
    viewer: user && toViewer(ctx, user),
    wallet: user && (await balanceOf(ctx, user.id)),
    site: {
      demoModel: ctx.model.name === 'demo',
      demoImages: ctx.images.name === 'demo',
      timeZone: config.timeZone,
      passwordMinLength: config.passwordMinLength,
    },
    now: ctx.clock.now(),
  };
}
