import { z } from 'zod';
import { recordAdminAction } from '#server/features/base/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { readSetting, writeSetting, type SiteSetting } from '#server/platform/site-settings.ts';

export const microsPerDollar = 1_000_000;

const dollars = z.number().min(0).max(1_000_000);

/** US dollars a day, for the whole site and for each user, and how much of the site's may go on unpaid work. */
export const caps = z.object({ site: dollars, user: dollars, unpaidPercent: z.number().min(0).max(100) });
export const capsInput = caps.partial({ unpaidPercent: true });
type CapsInput = z.output<typeof capsInput>;

/** Millionths of a dollar, under each cap. */
export type Amounts = Record<'site' | 'unpaid' | 'user', number>;

// The settings give the caps until an admin changes them.
const settingOf = ({ config }: Services): SiteSetting<CapsInput> => ({
  key: 'models.daily-caps',
  schema: capsInput,
  initial: config.dailyCapUsd,
});

export async function readCaps(services: Services): Promise<z.output<typeof caps>> {
  const stored = await readSetting(services, settingOf(services));
  return { ...stored, unpaidPercent: stored.unpaidPercent ?? services.config.unpaidCapPercent };
}

export async function readLimits(services: Services): Promise<Amounts> {
  const { site, user, unpaidPercent } = await readCaps(services);
  return {
    site: site * microsPerDollar,
    unpaid: (site * microsPerDollar * unpaidPercent) / 100,
    user: user * microsPerDollar,
  };
}

export function setCaps(ctx: UserContext, input: CapsInput): Promise<void> {
  return ctx.db.transaction(async () => {
    const unpaidPercent = input.unpaidPercent ?? (await readSetting(ctx, settingOf(ctx))).unpaidPercent;
    await writeSetting(ctx, settingOf(ctx), { ...input, unpaidPercent });
    await recordAdminAction(ctx, 'caps.update', 'daily', input);
  });
}
