import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server';
import { pushRouter } from './features/accounts/push/router.ts';
import { rewardsRouter } from './features/accounts/rewards/router.ts';
import { accountsRouter } from './features/accounts/router.ts';
import { verificationRouter } from './features/accounts/verification/router.ts';
import { generationsRouter } from './features/ai/generations/router.ts';
import { draftsRouter } from './features/base/drafts/router.ts';
import { notificationsRouter } from './features/base/notifications/router.ts';
import { undoRouter } from './features/base/undo/router.ts';
import { bibleRouter } from './features/bible/router.ts';
import { billingAdminRouter } from './features/billing/admin/router.ts';
import { shopRouter } from './features/billing/shop/router.ts';
import { subscriptionsRouter } from './features/billing/subscriptions/router.ts';
import { walletRouter } from './features/billing/wallet/router.ts';
import { cardsRouter } from './features/characters/cards/router.ts';
import { castRouter } from './features/characters/cast/router.ts';
import { charactersRouter } from './features/characters/router.ts';
import { groupsRouter } from './features/chat/groups/router.ts';
import { memoryRouter } from './features/chat/memory/router.ts';
import { playsRouter } from './features/chat/plays/router.ts';
import { chatRouter } from './features/chat/router.ts';
import { tarotRouter } from './features/chat/tarot/router.ts';
import { audienceRouter } from './features/community/audience/router.ts';
import { authorRoomRouter } from './features/community/author-room/router.ts';
import { commentsRouter } from './features/community/comments/router.ts';
import { discoveryRouter } from './features/community/discovery/router.ts';
import { profilesRouter } from './features/community/profiles/router.ts';
import { salesRouter } from './features/earnings/sales/router.ts';
import { settlementsRouter } from './features/earnings/settlements/router.ts';
import { statisticsRouter } from './features/earnings/statistics/router.ts';
import { tipsRouter } from './features/earnings/tips/router.ts';
import { readingRouter } from './features/novels/reading/router.ts';
import { studioRouter } from './features/novels/studio/router.ts';
import { adminRouter } from './features/site/admin/router.ts';
import { errorReportsRouter } from './features/site/error-reports/router.ts';
import { moderationRouter } from './features/site/moderation/router.ts';
import { privacyRouter } from './features/site/privacy/router.ts';
import { siteRouter } from './features/site/router.ts';
import { enhancementsRouter } from './features/writing/enhancements/router.ts';
import { aiEpisodesRouter } from './features/writing/episodes/router.ts';
import { illustrationsRouter } from './features/writing/illustrations/router.ts';
import { partnerRouter } from './features/writing/notes/router.ts';
import { aiProjectsRouter } from './features/writing/projects/router.ts';
import { router } from './platform/trpc.ts';

export const appRouter = router({
  accounts: accountsRouter,
  admin: adminRouter,
  aiEpisodes: aiEpisodesRouter,
  aiProjects: aiProjectsRouter,
  audience: audienceRouter,
  authorRoom: authorRoomRouter,
  bible: bibleRouter,
  billingAdmin: billingAdminRouter,
  cards: cardsRouter,
  cast: castRouter,
  characters: charactersRouter,
  chat: chatRouter,
  comments: commentsRouter,
  discovery: discoveryRouter,
  drafts: draftsRouter,
  enhancements: enhancementsRouter,
  partner: partnerRouter,
  errorReports: errorReportsRouter,
  generations: generationsRouter,
  groups: groupsRouter,
  plays: playsRouter,
  illustrations: illustrationsRouter,
  memory: memoryRouter,
  moderation: moderationRouter,
  notifications: notificationsRouter,
  privacy: privacyRouter,
  profiles: profilesRouter,
  push: pushRouter,
  reading: readingRouter,
  rewards: rewardsRouter,
  sales: salesRouter,
  tips: tipsRouter,
  settlements: settlementsRouter,
  shop: shopRouter,
  site: siteRouter,
  statistics: statisticsRouter,
  studio: studioRouter,
  subscriptions: subscriptionsRouter,
  tarot: tarotRouter,
  undo: undoRouter,
  verification: verificationRouter,
  wallet: walletRouter,
});

export type AppRouter = typeof appRouter;
export type Api = ReturnType<AppRouter['createCaller']>;
export type RouterInputs = inferRouterInputs<AppRouter>;
export type RouterOutputs = inferRouterOutputs<AppRouter>;
