import { z } from 'zod';
import { timestamp } from '#domain/schemas.ts';
import {
  awaitsVerifiedEmail,
  consentKind,
  consentsDue,
  editionOf,
  offeredProviders,
  policyVersions,
  providerName,
  rewardsDue,
  toViewer,
  viewer,
} from '#server/features/accounts/index.ts';
import { unreadCount } from '#server/features/base/index.ts';
import { balanceOf, walletBalance } from '#server/features/billing/index.ts';
import { hasNewMessages, mayEnterRoom } from '#server/features/community/index.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import { readBothSettings } from '#server/platform/site-settings.ts';
import { settingOf, textIn } from './texts.ts';

/** What every page needs. */
export const shell = z.object({
  viewer: viewer.nullable(),
  wallet: walletBalance.nullable(),
  hasAuthorRoom: z.boolean(),
  /** What waits for the signed-in user. */
  waiting: z
    .object({
      notifications: z.number(),
      roomMessages: z.boolean(),
      rewards: z.boolean(),
      emailVerification: z.boolean(),
      consents: z.array(consentKind),
    })
    .nullable(),
  site: z.object({
    signInProviders: z.array(providerName),
    policyEdition: z.string(),
    hasMail: z.boolean(),
    footer: z.string(),
    demoModel: z.boolean(),
    demoImages: z.boolean(),
    timeZone: z.string(),
    passwordMinLength: z.number(),
  }),
  now: timestamp,
});

export async function loadShell(ctx: ViewerContext): Promise<z.input<typeof shell>> {
  const { user, config } = ctx;
  const member = user && { ...ctx, user };
  const [[footer, versions], hasAuthorRoom, wallet, notifications] = await Promise.all([
    readBothSettings(ctx, settingOf('footer'), policyVersions),
    member !== null && mayEnterRoom(member),
    user && balanceOf(ctx, user.id),
    member ? unreadCount(member) : 0,
  ]);
  return {
    hasAuthorRoom,
    viewer: user && toViewer(ctx, user),
    wallet,
    waiting: member && {
      notifications,
      roomMessages: hasAuthorRoom && (await hasNewMessages(member)),
      rewards: rewardsDue(ctx, member.user),
      emailVerification: awaitsVerifiedEmail(ctx, member.user),
      consents: consentsDue(member.user, versions),
    },
    site: {
      signInProviders: offeredProviders(ctx),
      policyEdition: editionOf(versions),
      hasMail: ctx.mail.name !== 'outbox',
      footer: textIn('footer', footer, ctx.locale).body,
      demoModel: ctx.model.name === 'demo',
      demoImages: ctx.images.name === 'demo',
      timeZone: config.timeZone,
      passwordMinLength: config.passwordMinLength,
    },
    now: ctx.clock.now(),
  };
}
