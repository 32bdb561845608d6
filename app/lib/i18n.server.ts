import { createInstance, type i18n, type Resource, type ResourceKey } from 'i18next';
import { initReactI18next } from 'react-i18next';
import { addFormatters, i18nOptions } from '#domain/i18n.ts';
import { locales, type Locale } from '#domain/locale.ts';

const files = import.meta.glob<ResourceKey>('../locales/*/*.json', { eager: true, import: 'default' });

const resources: Resource = {};
for (const [path, texts] of Object.entries(files)) {
  const [locale = '', namespace = ''] = path
    .replace(/\.json$/, '')
    .split('/')
    .slice(-2);
  (resources[locale] ??= {})[namespace] = texts;
}

function create(locale: Locale): i18n {
  const instance = createInstance().use(initReactI18next);
  void instance.init({ ...i18nOptions, lng: locale, resources, initImmediate: false });
  addFormatters(instance);
  return instance;
}

/** One instance for each language. None ever changes language, so requests can share them. */
export const serverI18n = Object.fromEntries(locales.map((locale) => [locale, create(locale)])) as Record<
  Locale,
  i18n
>;
