import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createInstance, type i18n as I18n, type ResourceLanguage } from 'i18next';
import type { TextKey } from '#app/locales/resources.ts';
import { addFormatters, i18nOptions } from '#domain/i18n.ts';
import { defaultLocale, locales, type Locale } from '#domain/locale.ts';
import { packagePath } from './paths.ts';

export type { TextKey };
export type TextParams = Record<string, string | number>;
export type Translate = (key: TextKey, params?: TextParams) => string;

function readLanguage(locale: Locale): ResourceLanguage {
  const folder = packagePath('app/locales', locale);
  const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
  return Object.fromEntries(
    files.map((file) => [
      basename(file, '.json'),
      JSON.parse(readFileSync(join(folder, file), 'utf8')) as object,
    ]),
  );
}

let loaded: I18n | undefined;

function texts(): I18n {
  if (loaded) return loaded;
  loaded = createInstance();
  const resources = Object.fromEntries(locales.map((locale) => [locale, readLanguage(locale)]));
  void loaded.init({ ...i18nOptions, lng: defaultLocale, resources, initImmediate: false });
  addFormatters(loaded);
  return loaded;
}

/** The text for a key that is only known at run time, if there is one. */
export function findText(locale: Locale, key: string, params: TextParams = {}): string | undefined {
  const i18n = texts();
  const options = {
    lng: locale,
    count: typeof params.count === 'number' ? params.count : undefined,
    context: params.context,
    replace: params,
  };
  const translate = i18n.t as (key: string, options: object) => string;
  return i18n.exists(key, options) ? translate(key, options) : undefined;
}

export function translator(locale: Locale): Translate {
  return (key, params) => findText(locale, key, params) ?? key;
}
