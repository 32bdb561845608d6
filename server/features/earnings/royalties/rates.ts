import { z } from 'zod';
import { recordAdminAction } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { writeSetting, type SiteSetting } from '#server/platform/site-settings.ts';

const percent = z.int().min(0).max(50);

/** Of the won paid for a turn: for a public character's creator, and for the author of a novel's cast. */
export const rates = z.object({ creator: percent, author: percent });
type Rates = z.output<typeof rates>;

export const royaltyRates: SiteSetting<Rates> = {
  key: 'royalties',
  schema: rates,
  initial: { creator: 5, author: 15 },
};

/** They hold from the next turn on. */
export function setRates(ctx: UserContext, wanted: Rates): Promise<void> {
  return ctx.db.transaction(async () => {
    await writeSetting(ctx, royaltyRates, wanted);
    await recordAdminAction(ctx, 'settlements.royalties', 'site', wanted);
  });
}
