import { Form, useLocation } from '@remix-run/react';
import { Monitor, Moon, Sun } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useOptionalRootData } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { DrawnOnce } from '#app/ui/drawn-once.tsx';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { defaultLocale, localeNames, locales } from '#domain/locale.ts';

/** Saves whichever of its buttons was pressed, and comes back to this page. */
function PreferenceForm({ id, children }: { id: string; children: ReactNode }): ReactElement {
  const { pathname, search } = useLocation();
  return (
    <Form method="post" action="/preferences" replace preventScrollReset>
      <input type="hidden" name="returnTo" value={pathname + search} />
      <DrawnOnce id={id}>{children}</DrawnOnce>
    </Form>
  );
}

export function LanguagePicker(): ReactElement {
  const { t, locale: language } = useTranslation('common');
  return (
    <PreferenceForm id="languages">
      {locales.map((locale) => (
        <MenuItem key={locale} type="submit" name="locale" value={locale} selected={locale === language}>
          <span lang={locale}>{localeNames[locale]}</span>
          {locale !== defaultLocale && <Badge>{t('language.beta')}</Badge>}
        </MenuItem>
      ))}
    </PreferenceForm>
  );
}

const choices = [
  { theme: 'system', icon: Monitor },
  { theme: 'light', icon: Sun },
  { theme: 'dark', icon: Moon },
] as const;

export function ThemePicker(): ReactElement {
  const { t } = useTranslation('common');
  const current = useOptionalRootData()?.theme;
  return (
    <PreferenceForm id={`themes ${current}`}>
      {choices.map(({ theme, icon }) => (
        <MenuItem
          key={theme}
          type="submit"
          name="theme"
          value={theme}
          icon={icon}
          selected={theme === current}
        >
          {t(`theme.${theme}`)}
        </MenuItem>
      ))}
    </PreferenceForm>
  );
}
