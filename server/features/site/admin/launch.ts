import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { identityChecks } from '#db/schema/accounts/accounts.ts';
import { policyNames } from '#domain/site/texts.ts';
import { after, day } from '#domain/time.ts';
import type { Config } from '#server/platform/config.ts';
import type { Services } from '#server/platform/context.ts';
import { isLive, isLoopback } from '#server/platform/payment-settings.ts';
import { readSetting, type SiteSetting } from '#server/platform/site-settings.ts';
import { settingOf, textIn } from '../texts.ts';

// What stands between this site and real customers. The console and `inyeon doctor` both list it.

/** Each has a `title` and a `fix` in the launch texts. */
const gap = z.enum([
  'noAddress',
  'embeddedDatabase',
  'demoModel',
  'demoImages',
  'noMail',
  'noPayments',
  'mockPayments',
  'testPayments',
  'noIdentity',
  'mockIdentity',
  'testChannel',
  'noFooter',
  'defaultPolicies',
  'noBackup',
]);
export type Gap = z.output<typeof gap>;

export const launch = z.object({ gaps: z.array(gap), defaultPolicies: z.array(z.enum(policyNames)) });

/** The moment that the last good run of `inyeon backup` holds. */
export const lastBackup: SiteSetting<string | null> = {
  key: 'backup.last',
  schema: z.iso.datetime().nullable(),
  initial: null,
};

const backupLastsMs = 7 * day;

function those(found: Partial<Record<Gap, boolean>>): Gap[] {
  return gap.options.filter((name) => found[name]);
}

export function gapsInSettings({ publicUrl, payments, verification, ...config }: Config): Gap[] {
  return those({
    noAddress: !publicUrl?.startsWith('https:') || isLoopback(new URL(publicUrl).hostname),
    embeddedDatabase: 'folder' in config.database,
    demoModel: config.model.provider === 'demo',
    demoImages: config.image.provider === 'demo',
    noMail: !config.messaging.smtp,
    noPayments: payments.length === 0,
    mockPayments: payments.some(({ provider }) => provider === 'mock'),
    testPayments: payments.some((settings) => 'secretKey' in settings && !isLive(settings.secretKey)),
    noIdentity: verification.provider === 'none',
    mockIdentity: verification.provider === 'mock',
  });
}

export async function gapsInData(site: Pick<Services, 'db' | 'clock'>): Promise<z.input<typeof launch>> {
  const isDefault = async (name: Parameters<typeof settingOf>[0]): Promise<boolean> =>
    textIn(name, await readSetting(site, settingOf(name)), 'ko').isDefault;
  const defaultPolicies: (typeof policyNames)[number][] = [];
  for (const name of policyNames) if (await isDefault(name)) defaultPolicies.push(name);
  const backedUpAt = await readSetting(site, lastBackup);
  const gaps = those({
    // A channel's key does not tell its kind, so this shows only once a check has been refused for it.
    testChannel: (await site.db.$count(identityChecks, eq(identityChecks.outcome, 'testChannel'))) > 0,
    noFooter: await isDefault('footer'),
    defaultPolicies: defaultPolicies.length > 0,
    noBackup: !backedUpAt || after(new Date(backedUpAt), backupLastsMs) < site.clock.now(),
  });
  return { gaps, defaultPolicies };
}

export async function readLaunch(services: Services): Promise<z.input<typeof launch>> {
  const { gaps, defaultPolicies } = await gapsInData(services);
  return { gaps: [...gapsInSettings(services.config), ...gaps], defaultPolicies };
}
