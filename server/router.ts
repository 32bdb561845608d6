import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server';
import { accountsRouter } from './features/accounts/router.ts';
import { adminRouter } from './features/admin/router.ts';
import { aiEpisodesRouter } from './features/ai-episodes/router.ts';
import { aiProjectsRouter } from './features/ai-projects/router.ts';
import { authorRoomRouter } from './features/author-room/router.ts';
import { bibleRouter } from './features/bible/router.ts';
import { billingAdminRouter } from './features/billing-admin/router.ts';
import { cardsRouter } from './features/cards/router.ts';
import { castRouter } from './features/cast/router.ts';
import { charactersRouter } from './features/characters/router.ts';
import { chatRouter } from './features/chat/router.ts';
import { commentsRouter } from './features/comments/router.ts';
import { draftsRouter } from './features/drafts/router.ts';
import { enhancementsRouter } from './features/enhancements/router.ts';
import { errorReportsRouter } from './features/error-reports/router.ts';
import { generationsRouter } from './features/generations/router.ts';
import { groupsRouter } from './features/groups/router.ts';
import { illustrationsRouter } from './features/illustrations/router.ts';
import { memoryRouter } from './features/memory/router.ts';
import { moderationRouter } from './features/moderation/router.ts';
import { notificationsRouter } from './features/notifications/router.ts';
import { privacyRouter } from './features/privacy/router.ts';
import { profilesRouter } from './features/profiles/router.ts';
import { readingRouter } from './features/reading/router.ts';
import { rewardsRouter } from './features/rewards/router.ts';
import { salesRouter } from './features/sales/router.ts';
import { settlementsRouter } from './features/settlements/router.ts';
import { shopRouter } from './features/shop/router.ts';
import { siteRouter } from './features/site/router.ts';
import { statisticsRouter } from './features/statistics/router.ts';
import { studioRouter } from './features/studio/router.ts';
import { subscriptionsRouter } from './features/subscriptions/router.ts';
import { tarotRouter } from './features/tarot/router.ts';
import { undoRouter } from './features/undo/router.ts';
import { walletRouter } from './features/wallet/router.ts';
import { router } from './platform/trpc.ts';

export const appRouter = router({
  accounts: accountsRouter,
  admin: adminRouter,
  aiEpisodes: aiEpisodesRouter,
  aiProjects: aiProjectsRouter,
  authorRoom: authorRoomRouter,
  bible: bibleRouter,
  billingAdmin: billingAdminRouter,
  cards: cardsRouter,
  cast: castRouter,
  characters: charactersRouter,
  chat: chatRouter,
  comments: commentsRouter,
  drafts: draftsRouter,
  enhancements: enhancementsRouter,
  errorReports: errorReportsRouter,
  generations: generationsRouter,
  groups: groupsRouter,
  illustrations: illustrationsRouter,
  memory: memoryRouter,
  moderation: moderationRouter,
  notifications: notificationsRouter,
  privacy: privacyRouter,
  profiles: profilesRouter,
  reading: readingRouter,
  rewards: rewardsRouter,
  sales: salesRouter,
  settlements: settlementsRouter,
  shop: shopRouter,
  site: siteRouter,
  statistics: statisticsRouter,
  studio: studioRouter,
  subscriptions: subscriptionsRouter,
  tarot: tarotRouter,
  undo: undoRouter,
  wallet: walletRouter,
});

export type AppRouter = typeof appRouter;
export type Api = ReturnType<AppRouter['createCaller']>;
export type RouterInputs = inferRouterInputs<AppRouter>;
export type RouterOutputs = inferRouterOutputs<AppRouter>;
