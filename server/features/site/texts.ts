import { z } from 'zod';
import { lock } from '#db/sql.ts';
import { consentKinds } from '#domain/accounts/sign-up.ts';
import { defaultLocale, locales, type Locale } from '#domain/locale.ts';
import { text } from '#domain/schemas.ts';
import {
  policyNames,
  siteTextLimits,
  siteTextNames,
  termsArticles,
  type SiteTextName,
} from '#domain/site/texts.ts';
import { publishPolicies } from '#server/features/accounts/index.ts';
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
  z.object({ name: z.enum(policyNames), locale, body: text({ max: siteTextLimits.policy }) }),
  z.object({ name: z.literal('footer'), locale, body: text({ max: siteTextLimits.footer }) }),
]);

type Written = Partial<Record<Locale, string>>;

export function settingOf(name: SiteTextName): SiteSetting<Written> {
  return { key: `texts.${name}`, schema: z.partialRecord(locale, z.string()), initial: {} };
}

function defaultText(name: SiteTextName, language: Locale): string {
  const t = translator(language);
  if (name === 'footer') return '';
  if (name !== 'terms') return t(`server:defaultTexts.${name}`);
  return termsArticles
    .flatMap((article) => [
      `# ${t(`terms:${article}.title`)}`,
      t(`terms:${article}.first`),
      t(`terms:${article}.second`),
    ])
    .join('\n');
}

/** Once the operator has written a text in any language, that is the site's word, and the default is not shown. */
export function textIn(name: SiteTextName, written: Written, wanted: Locale): z.input<typeof siteText> {
  const best = [wanted, defaultLocale, ...locales].find((candidate) => written[candidate]);
  if (best) return { body: written[best] ?? '', locale: best, isDefault: false };
  return { body: defaultText(name, wanted), locale: wanted, isDefault: true };
}

export async function readSiteText(
  services: Services,
  name: SiteTextName,
  wanted: Locale,
): Promise<z.input<typeof siteText>> {
  return textIn(name, await readSetting(services, settingOf(name)), wanted);
}

/** Makes what the pages show the thing that members agree to. It also runs at start, since a release may change a default. */
export function publishSiteTexts(services: Services): Promise<void> {
  return services.db.transaction(async () => {
    await lock(services.db, 'site-texts');
    const wordings = [];
    for (const kind of consentKinds) {
      const written = await readSetting(services, settingOf(kind));
      const texts = locales.map((language) => [language, textIn(kind, written, language).body]);
      wordings.push({ kind, texts: Object.fromEntries(texts) as Record<Locale, string> });
    }
    await publishPolicies(services, wordings);
  });
}

/** An empty text removes that language's version. */
export function setSiteText(
  ctx: UserContext,
  { name, locale: language, body }: z.output<typeof setTextInput>,
): Promise<void> {
  const setting = settingOf(name);
  return ctx.db.transaction(async () => {
    await lock(ctx.db, 'site-texts');
    await writeSetting(ctx, setting, { ...(await readSetting(ctx, setting)), [language]: body });
    await publishSiteTexts(ctx);
    await recordAdminAction(ctx, 'site-text.update', name, { locale: language });
  });
}
