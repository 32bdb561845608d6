import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { isLocale, locales, negotiateLocale, type Locale } from '#domain/locale.ts';
import { themes, type Theme } from '#domain/theme.ts';
import { day } from '#domain/time.ts';
import type { RequestContext, RequestInfo, User } from '#server/platform/context.ts';

export const preferencesInput = z.object({
  locale: z.enum(locales).optional(),
  theme: z.enum(themes).optional(),
});

const cookies = { locale: 'preferred-language', theme: 'preferred-theme' };

/** A choice made in this browser wins, then the account's, then the browser's language. A script's header comes first. */
export function preferencesOf(request: RequestInfo, user: User | null): { locale: Locale; theme: Theme } {
  const chosen = request.cookie(cookies.locale);
  const scriptChose =
    request.bearer !== undefined && request.acceptLanguage !== undefined && request.acceptLanguage !== '*';
  const accountLocale = scriptChose ? undefined : user?.locale;
  return {
    locale: isLocale(chosen) ? chosen : (accountLocale ?? negotiateLocale(request.acceptLanguage)),
    theme: themes.find((theme) => theme === request.cookie(cookies.theme)) ?? user?.theme ?? 'system',
  };
}

export async function setPreferences(
  { db, user, request }: RequestContext,
  { locale, theme }: z.output<typeof preferencesInput>,
): Promise<void> {
  if (locale) request.setCookie(cookies.locale, locale, 365 * day);
  if (theme) request.setCookie(cookies.theme, theme, 365 * day);
  if (user && (locale ?? theme)) await db.update(users).set({ locale, theme }).where(eq(users.id, user.id));
}
