import { lt } from 'drizzle-orm';
import { rewardClaims } from '#db/schema/accounts/rewards.ts';
import { hour } from '#domain/time.ts';
import type { Feature } from '#server/platform/feature.ts';
import { unlinkAtProvider } from './connections.ts';
import { linkMail } from './mail-links.ts';
import { followPlans } from './members.ts';
import { personalData } from './personal-data.ts';
import { pushNotices, sendPushes } from './push/send.ts';
import { pruneSessions } from './sessions.ts';
import { settleOpenChecks } from './verification/checks.ts';
import { forgetTrialChecks } from './verification/identity.ts';

export const accountsFeature: Feature = {
  jobs: [linkMail, unlinkAtProvider, sendPushes],
  schedules: [
    pruneSessions,
    settleOpenChecks,
    {
      name: 'prune-reward-claims',
      everyMs: 6 * hour,
      run: ({ db, clock }) => db.delete(rewardClaims).where(lt(rewardClaims.keepUntil, clock.now())),
    },
  ],
  listeners: [followPlans, pushNotices],
  seed: forgetTrialChecks,
  personalData,
};
