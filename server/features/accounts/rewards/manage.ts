import { desc, eq } from 'drizzle-orm';
import { z } from 'zod';
import { campaigns } from '#db/schema/accounts/rewards.ts';
import { only } from '#db/sql.ts';
import { line } from '#domain/schemas.ts';
import { recordAdminAction } from '#server/features/base/index.ts';
import type { Granted } from '#server/features/billing/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { readSetting, writeSetting } from '#server/platform/site-settings.ts';
import { reopenRewards } from './claim.ts';
import { rewardItems, standardKinds, standardRewards, type StandardKind } from './standard-rewards.ts';

const calendarDay = z.iso.date().refine((day) => day >= '2000');

export const campaignInput = z
  .object({
    name: line({ min: 1, max: 60 }),
    startsOn: calendarDay,
    endsOn: calendarDay,
    items: rewardItems.min(1, 'rewards.empty'),
  })
  .refine(({ startsOn, endsOn }) => startsOn <= endsOn, {
    path: ['endsOn'],
    error: 'rewards.endsBeforeStart',
  });

export const rewardSettings = z.object({
  standard: z.array(z.object({ kind: z.enum(standardKinds), items: rewardItems })),
  campaigns: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      startsOn: z.string(),
      endsOn: z.string(),
      isActive: z.boolean(),
      items: rewardItems,
    }),
  ),
});

const maxListed = 100;

export async function readRewardSettings(ctx: UserContext): Promise<z.input<typeof rewardSettings>> {
  return {
    standard: await Promise.all(
      standardKinds.map(async (kind) => ({ kind, items: await readSetting(ctx, standardRewards[kind]) })),
    ),
    campaigns: await ctx.db.select().from(campaigns).orderBy(desc(campaigns.endsOn)).limit(maxListed),
  };
}

export function setStandardReward(
  ctx: UserContext,
  { kind, items }: { kind: StandardKind; items: Granted[] },
): Promise<void> {
  return ctx.db.transaction(async () => {
    await writeSetting(ctx, standardRewards[kind], items);
    await recordAdminAction(ctx, 'reward.update', kind, { items });
  });
}

export function createCampaign(
  ctx: UserContext,
  input: z.output<typeof campaignInput>,
): Promise<{ id: string }> {
  return ctx.db.transaction(async () => {
    const campaign = only(
      await ctx.db
        .insert(campaigns)
        .values({ ...input, createdAt: ctx.clock.now() })
        .returning(),
    );
    await reopenRewards(ctx);
    await recordAdminAction(ctx, 'campaign.create', campaign.id, input);
    return { id: campaign.id };
  });
}

export function switchCampaign(
  ctx: UserContext,
  { id, isActive }: { id: string; isActive: boolean },
): Promise<void> {
  return ctx.db.transaction(async () => {
    const [campaign] = await ctx.db
      .update(campaigns)
      .set({ isActive })
      .where(eq(campaigns.id, id))
      .returning();
    if (!campaign) throw new AppError('server.notFound', { status: 404 });
    if (isActive) await reopenRewards(ctx);
    await recordAdminAction(ctx, 'campaign.switch', id, { isActive });
  });
}
