import { z } from 'zod';
import { lock } from '#db/sql.ts';
import { defaultLocale, locales, type Locale } from '#domain/locale.ts';
import { text } from '#domain/schemas.ts';
import { siteTextLimits, siteTextNames, type SiteTextName } from '#domain/site/texts.ts';
import { recordAdminAction } from '#server/features/base/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { translator } from '#server/platform/i18n.ts';
import { readSetting, writeSetting, type SiteSetting } from '#server/platform/site-settings.ts';

const locale = z.enum(locales);

export const textInput = z.object({ name: z.enum(siteTextNames), locale: locale.optional() });
export const siteText = z.object({
  body: z.string(),
  /** The language that it is in. */ locale,
  isDefault: z.boolean(),
});

export const setTextInput = z.discriminatedUnion('name', [
  z.object({ name: z.enum(['privacy', 'refunds']), locale, body: text({ max: siteTextLimits.privacy }) }),
  z.object({ name: z.literal('footer'), locale, body: text({ max: siteTextLimits.footer }) }),
]);

function settingOf(name: SiteTextName): SiteSetting<Partial<Record<Locale, string>>> {
  return { key: `texts.${name}`, schema: z.partialRecord(locale, z.string()), initial: {} };
}

/** Once the operator has written a text in any language, that is the site's word, and the default is not shown. */
export async function readSiteText(
  services: Services,
  name: SiteTextName,
  wanted: Locale,
): Promise<z.input<typeof siteText>> {
  const written = await readSetting(services, settingOf(name));
  const best = [wanted, defaultLocale, ...locales].find((candidate) => written[candidate]);
  if (best) return { body: written[best] ?? '', locale: best, isDefault: false };
  return {
    body: name === 'footer' ? '' : translator(wanted)(`server:defaultTexts.${name}`),
    locale: wanted,
    isDefault: true,
  };
}

/** An empty text removes that language's version. */
export function setSiteText(
  ctx: UserContext,
  { name, locale: language, body }: z.output<typeof setTextInput>,
): Promise<void> {
  const setting = settingOf(name);
  return ctx.db.transaction(async () => {
    await lock(ctx.db, setting.key);
    await writeSetting(ctx, setting, { ...(await readSetting(ctx, setting)), [language]: body });
    await recordAdminAction(ctx, 'site-text.update', name, { locale: language });
  });
}
