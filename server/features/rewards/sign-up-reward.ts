import { z } from 'zod';
import { grant, granted, type Granted } from '#server/features/wallet/index.ts';
import type { Services } from '#server/platform/context.ts';
import { readSetting, type SiteSetting } from '#server/platform/site-settings.ts';

const thirtyDays = 30 * 24;

const signUpReward: SiteSetting<Granted[]> = {
  key: 'rewards.sign-up',
  schema: z.array(granted),
  initial: [
    { asset: 'cash', amount: 1000, expiresInHours: thirtyDays },
    { asset: 'paint', amount: 30, expiresInHours: thirtyDays },
    { asset: 'characterCreate', amount: 3, expiresInHours: null },
    { asset: 'trpgCreate', amount: 1, expiresInHours: null },
    { asset: 'worldCreate', amount: 1, expiresInHours: null },
    { asset: 'aiEpisodeCreate', amount: 1, expiresInHours: null },
  ],
};

export async function grantSignUpReward(services: Services, userId: string): Promise<Granted[]> {
  const items = await readSetting(services, signUpReward);
  await grant(services, { userId, key: 'sign-up', reason: 'sign-up', items });
  return items;
}
