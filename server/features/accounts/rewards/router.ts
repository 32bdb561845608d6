import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { once, repeatable } from '#server/platform/once.ts';
import { procedure, procedureFor, router } from '#server/platform/trpc.ts';
import { claimed, claimRewards } from './claim.ts';
import {
  campaignInput,
  createCampaign,
  readRewardSettings,
  rewardSettings,
  setStandardReward,
  switchCampaign,
} from './manage.ts';
import { rewardItems, standardKinds } from './standard-rewards.ts';

const admin = procedureFor('admin');

export const rewardsRouter = router({
  claim: procedure
    .meta({ description: 'Collects the rewards that are due to you.' })
    .output(z.array(claimed))
    .mutation(({ ctx }) => claimRewards(ctx)),

  settings: admin.output(rewardSettings).query(({ ctx }) => readRewardSettings(ctx)),

  setStandard: admin
    .input(z.object({ kind: z.enum(standardKinds), items: rewardItems }))
    .output(z.void())
    .mutation(({ ctx, input }) => setStandardReward(ctx, input)),

  createCampaign: admin
    .input(campaignInput.extend(repeatable))
    .output(z.object({ id: z.string() }))
    .mutation(({ ctx, input }) => once(ctx, input, (wanted) => createCampaign(ctx, wanted))),

  switchCampaign: admin
    .input(z.object({ id, isActive: z.boolean() }))
    .output(z.void())
    .mutation(({ ctx, input }) => switchCampaign(ctx, input)),
});
