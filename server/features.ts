import { accountsFeature } from './features/accounts/feature.ts';
import { aiFeature } from './features/ai/feature.ts';
import { baseFeature } from './features/base/feature.ts';
import { bibleFeature } from './features/bible/feature.ts';
import { billingFeature } from './features/billing/feature.ts';
import { charactersFeature } from './features/characters/feature.ts';
import { chatFeature } from './features/chat/feature.ts';
import { communityFeature } from './features/community/feature.ts';
import { earningsFeature } from './features/earnings/feature.ts';
import { novelsFeature } from './features/novels/feature.ts';
import { siteFeature } from './features/site/feature.ts';
import { writingFeature } from './features/writing/feature.ts';
import type { Feature } from './platform/feature.ts';
import { pruneAnsweredRequests } from './platform/once.ts';
import { pruneRateLimits } from './platform/rate-limit.ts';
import { vacuumEmbedded } from './platform/schedules.ts';

/** The groups, each after those that it uses. Seeds and first upkeep run in this order. */
export const features: Feature[] = [
  baseFeature,
  billingFeature,
  accountsFeature,
  aiFeature,
  novelsFeature,
  earningsFeature,
  charactersFeature,
  bibleFeature,
  chatFeature,
  writingFeature,
  communityFeature,
  siteFeature,
  { schedules: [pruneRateLimits, pruneAnsweredRequests, vacuumEmbedded] },
];

export const schedules = features.flatMap((feature) => feature.schedules ?? []);
export const auditChecks = features.flatMap((feature) => feature.auditChecks ?? []);
