import type { i18n as I18n, InitOptions } from 'i18next';
import { particlePairs, withParticle } from './korean.ts';
import { locales, type Locale } from './locale.ts';
import { episodeLabel } from './novels/label.ts';

export const i18nOptions = {
  supportedLngs: [...locales],
  load: 'currentOnly',
  // The tests keep every language complete, so the browser never downloads a second one.
  fallbackLng: false,
  defaultNS: 'common',
  // React escapes what it renders.
  interpolation: { escapeValue: false },
} satisfies InitOptions;

/** Lets a text write `{{label, episode}}`, and a Korean one `{{name, 이/가}}`. Call it after `init`. */
export function addFormatters(i18n: I18n): void {
  // i18next's own reads every other value as an option, so a text with a `currency` or a `unit` loses its commas.
  i18n.services.formatter?.add('number', (value: unknown, locale) =>
    typeof value === 'number' ? value.toLocaleString(locale) : String(value),
  );
  i18n.services.formatter?.add('episode', (value: unknown, locale) =>
    episodeLabel(String(value), locale as Locale),
  );
  for (const pair of particlePairs) {
    i18n.services.formatter?.add(pair, (value: unknown) => withParticle(String(value), pair));
  }
}
