export const locales = ['ko', 'en', 'ja', 'zh-CN', 'zh-TW'] as const;
export type Locale = (typeof locales)[number];
export const defaultLocale: Locale = 'ko';

/** One value for each language. */
export type Localised<T = string> = Readonly<Record<Locale, T>>;

export const localeNames: Localised = {
  ko: '한국어',
  en: 'English',
  ja: '日本語',
  'zh-CN': '简体中文',
  'zh-TW': '繁體中文',
};

export function isLocale(value: unknown): value is Locale {
  return locales.includes(value as Locale);
}

/** The language that serves a BCP 47 tag, such as zh-TW for `zh-Hant-HK`. */
function matchLocale(tag: string): Locale | undefined {
  const [language, ...subtags] = tag.trim().toLowerCase().split(/[-_]/);
  if (language !== 'zh') return isLocale(language) ? language : undefined;
  if (subtags.includes('hans')) return 'zh-CN';
  return subtags.some((subtag) => ['hant', 'tw', 'hk', 'mo'].includes(subtag)) ? 'zh-TW' : 'zh-CN';
}

/** The best language for an Accept-Language header, then Korean. */
export function negotiateLocale(acceptLanguage: string | undefined): Locale {
  const ranked = (acceptLanguage ?? '')
    .split(',')
    .map((part) => {
      const [tag = '', weight = '1'] = part.split(/;\s*q=/);
      return { locale: matchLocale(tag), weight: Number(weight) };
    })
    .filter(({ locale, weight }) => locale && weight > 0)
    .sort((a, b) => b.weight - a.weight);
  return ranked[0]?.locale ?? defaultLocale;
}
