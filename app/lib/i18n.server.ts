import type { ResourceKey } from 'i18next';
import { i18n } from './texts.ts';

const files = import.meta.glob<ResourceKey>('../locales/*/*.json', { eager: true, import: 'default' });

/** The server draws pages in every language, and downloads nothing. */
export function addAllTexts(): void {
  for (const [path, texts] of Object.entries(files)) {
    const [locale = '', namespace = ''] = path
      .replace(/\.json$/, '')
      .split('/')
      .slice(-2);
    i18n.addResourceBundle(locale, namespace, texts);
  }
}
