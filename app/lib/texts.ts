import { createInstance } from 'i18next';
import { createContext, useContext } from 'react';
import type { KeyIn, Namespace, TextKey } from '#app/locales/resources.ts';
import { addFormatters, i18nOptions } from '#domain/i18n.ts';
import { defaultLocale, type Locale } from '#domain/locale.ts';

/** Takes the keys of the first namespace as they are, and the others' with their names. */
export type Translate<First extends Namespace, Others extends Namespace = never> = (
  key: KeyIn<First> | TextKey<First | Others>,
  params?: Record<string, unknown>,
) => string;

interface Texts<First extends Namespace, Others extends Namespace = never> {
  t: Translate<First, Others>;
  locale: Locale;
}

/** On the server it holds every text, and in a browser those that have been downloaded. */
export const i18n = createInstance();
void i18n.init({ ...i18nOptions, lng: defaultLocale, resources: {}, initImmediate: false });
addFormatters(i18n);

export const LocaleContext = createContext<Locale>(defaultLocale);

const [mostKeptTexts, longestKept] = [1000, 100];
const translators = new Map<string, { t: (key: string, params?: object) => string; locale: Locale }>();

export function textsIn<First extends Namespace, Others extends Namespace = never>(
  locale: Locale,
  namespace: First,
): Texts<First, Others> {
  const known = translators.get(`${locale}/${namespace}`);
  if (known) return known;
  const translate = i18n.getFixedT(locale, namespace) as (key: string, params?: object) => string;
  // A page asks for hundreds of texts, such as "episode 12", and making them took a tenth of its time.
  const made = new Map<string, string>();
  function t(key: string, params?: object): string {
    const asked = params ? key + JSON.stringify(params) : key;
    const known = made.get(asked);
    if (known !== undefined) return known;
    const text = translate(key, params);
    if (made.size >= mostKeptTexts) made.clear();
    // A text that is not here yet comes back as its key.
    if (asked.length <= longestKept && !key.endsWith(text)) made.set(asked, text);
    return text;
  }
  const texts = { t, locale };
  translators.set(`${locale}/${namespace}`, texts);
  return texts;
}

/** The keys have plain types, because i18next's own check the same at a cost of gigabytes. */
export function useTranslation<First extends Namespace = 'common', Others extends Namespace = never>(
  namespaces: First | readonly [First, ...Others[]] = 'common' as First,
): Texts<First, Others> {
  return textsIn(useContext(LocaleContext), typeof namespaces === 'string' ? namespaces : namespaces[0]);
}
