import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '#app/ui/badge.tsx';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { defaultLocale, localeNames, locales } from '#domain/locale.ts';
import { PreferenceForm } from './preference-form.tsx';

export function LanguagePicker(): ReactElement {
  const { t, i18n } = useTranslation('common');
  return (
    <PreferenceForm>
      {locales.map((locale) => (
        <MenuItem key={locale} type="submit" name="locale" value={locale} selected={locale === i18n.language}>
          <span lang={locale}>{localeNames[locale]}</span>
          {locale !== defaultLocale && <Badge>{t('language.beta')}</Badge>}
        </MenuItem>
      ))}
    </PreferenceForm>
  );
}
