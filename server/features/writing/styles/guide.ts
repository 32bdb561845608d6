import { z } from 'zod';
import type { Locale } from '#domain/locale.ts';
import { styleOf, type WritingStyle } from '#domain/novels/styles.ts';
import { translator } from '#server/platform/i18n.ts';

/** A style's code. Any other, or none, means the default. */
export const styleInput = z.string().max(40).optional().transform(styleOf);

const languageName = new Intl.DisplayNames('en', { type: 'language' });

/** In the novel's language, since what a style does to a sentence's ending differs in each. */
export function styleGuide(style: WritingStyle, locale: Locale): string {
  const t = translator(locale);
  return [
    `Write in ${languageName.of(locale) ?? locale}, in this style: ${t(`styles:${style}.name`)}. ${t(`styles:${style}.summary`)}`,
    t(`styles:${style}.guide`),
    `Sentence endings: ${t(`styles:${style}.endings`)}`,
    `A sample of the voice, not to be reused: ${t(`styles:${style}.example`)}`,
  ].join('\n');
}
