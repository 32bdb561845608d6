import { z } from 'zod';
import { assets } from '#domain/money.ts';
import { granted, type Granted } from '#server/features/billing/index.ts';
import type { SiteSetting } from '#server/platform/site-settings.ts';

export const standardKinds = ['sign-up', 'daily', 'phone'] as const;
export type StandardKind = (typeof standardKinds)[number];

export const rewardItems = z.array(granted).max(assets.length);

const days = 24;

function reward(kind: StandardKind, initial: Granted[]): SiteSetting<Granted[]> {
  return { key: `rewards.${kind}`, schema: rewardItems, initial };
}

export const standardRewards: Record<StandardKind, SiteSetting<Granted[]>> = {
  'sign-up': reward('sign-up', [
    { asset: 'cash', amount: 1000, expiresInHours: 30 * days },
    { asset: 'paint', amount: 30, expiresInHours: 30 * days },
    { asset: 'characterCreate', amount: 3, expiresInHours: null },
    { asset: 'trpgCreate', amount: 1, expiresInHours: null },
    { asset: 'worldCreate', amount: 1, expiresInHours: null },
    { asset: 'aiEpisodeCreate', amount: 1, expiresInHours: null },
  ]),
  daily: reward('daily', [{ asset: 'cash', amount: 50, expiresInHours: 7 * days }]),
  phone: reward('phone', [{ asset: 'cash', amount: 500, expiresInHours: 30 * days }]),
};
