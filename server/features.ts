import { accountsFeature } from './features/accounts/feature.ts';
import { adminLogFeature } from './features/admin-log/feature.ts';
import { aiEpisodesFeature } from './features/ai-episodes/feature.ts';
import { aiProjectsFeature } from './features/ai-projects/feature.ts';
import { alertsFeature } from './features/alerts/feature.ts';
import { analyticsFeature } from './features/analytics/feature.ts';
import { authorRoomFeature } from './features/author-room/feature.ts';
import { bibleFeature } from './features/bible/feature.ts';
import { cardsFeature } from './features/cards/feature.ts';
import { castFeature } from './features/cast/feature.ts';
import { charactersFeature } from './features/characters/feature.ts';
import { chatFeature } from './features/chat/feature.ts';
import { commentsFeature } from './features/comments/feature.ts';
import { draftsFeature } from './features/drafts/feature.ts';
import { enhancementsFeature } from './features/enhancements/feature.ts';
import { errorReportsFeature } from './features/error-reports/feature.ts';
import { generationsFeature } from './features/generations/feature.ts';
import { groupsFeature } from './features/groups/feature.ts';
import { illustrationsFeature } from './features/illustrations/feature.ts';
import { imagesFeature } from './features/images/feature.ts';
import { memoryFeature } from './features/memory/feature.ts';
import { modelsFeature } from './features/models/feature.ts';
import { moderationFeature } from './features/moderation/feature.ts';
import { notificationsFeature } from './features/notifications/feature.ts';
import { novelsFeature } from './features/novels/feature.ts';
import { privacyFeature } from './features/privacy/feature.ts';
import { profilesFeature } from './features/profiles/feature.ts';
import { readingFeature } from './features/reading/feature.ts';
import { rewardsFeature } from './features/rewards/feature.ts';
import { salesFeature } from './features/sales/feature.ts';
import { settlementsFeature } from './features/settlements/feature.ts';
import { shopFeature } from './features/shop/feature.ts';
import { statisticsFeature } from './features/statistics/feature.ts';
import { studioFeature } from './features/studio/feature.ts';
import { subscriptionsFeature } from './features/subscriptions/feature.ts';
import { undoFeature } from './features/undo/feature.ts';
import { walletFeature } from './features/wallet/feature.ts';
import type { Feature } from './platform/feature.ts';
import { pruneAnsweredRequests } from './platform/once.ts';
import { pruneRateLimits } from './platform/rate-limit.ts';
import { vacuumEmbedded } from './platform/schedules.ts';

/** Seeds and first upkeep run in this order: what a dead process held is released before its work is marked failed. */
export const features: Feature[] = [
  walletFeature,
  accountsFeature,
  charactersFeature,
  chatFeature,
  shopFeature,
  subscriptionsFeature,
  cardsFeature,
  memoryFeature,
  groupsFeature,
  novelsFeature,
  studioFeature,
  salesFeature,
  readingFeature,
  commentsFeature,
  profilesFeature,
  rewardsFeature,
  notificationsFeature,
  errorReportsFeature,
  castFeature,
  bibleFeature,
  alertsFeature,
  aiProjectsFeature,
  settlementsFeature,
  statisticsFeature,
  adminLogFeature,
  analyticsFeature,
  authorRoomFeature,
  imagesFeature,
  modelsFeature,
  moderationFeature,
  privacyFeature,
  aiEpisodesFeature,
  enhancementsFeature,
  generationsFeature,
  illustrationsFeature,
  undoFeature,
  draftsFeature,
  { schedules: [pruneRateLimits, pruneAnsweredRequests, vacuumEmbedded] },
];

export const schedules = features.flatMap((feature) => feature.schedules ?? []);
export const auditChecks = features.flatMap((feature) => feature.auditChecks ?? []);
