import { lt } from 'drizzle-orm';
import { rewardClaims } from '#db/schema/rewards.ts';
import { hour } from '#domain/time.ts';
import type { Feature } from '#server/platform/feature.ts';

export const rewardsFeature: Feature = {
  schedules: [
    {
      name: 'prune-reward-claims',
      everyMs: 6 * hour,
      run: ({ db, clock }) => db.delete(rewardClaims).where(lt(rewardClaims.keepUntil, clock.now())),
    },
  ],
};
