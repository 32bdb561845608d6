import { z } from 'zod';
import { recordAdminAction } from '#server/features/admin-log/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { readSetting, writeSetting, type SiteSetting } from '#server/platform/site-settings.ts';

const dollars = z.number().min(0).max(1_000_000);

/** US dollars a day, for the whole site and for each user. */
export const caps = z.object({ site: dollars, user: dollars });
type Caps = z.output<typeof caps>;

// The settings give the caps until an admin changes them.
const settingOf = ({ config }: Services): SiteSetting<Caps> => ({
  key: 'models.daily-caps',
  schema: caps,
  initial: config.dailyCapUsd,
});

export function readCaps(services: Services): Promise<Caps> {
  return readSetting(services, settingOf(services));
}

export function setCaps(ctx: UserContext, input: Caps): Promise<void> {
  return ctx.db.transaction(async () => {
    await writeSetting(ctx, settingOf(ctx), input);
    await recordAdminAction(ctx, 'caps.update', 'daily', input);
  });
}
