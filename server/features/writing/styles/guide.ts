import { z } from 'zod';
import type { Locale } from '#domain/locale.ts';
import { choiceOf, ownStyle, type StyleChoice } from '#domain/novels/styles.ts';
import { asData } from '#server/features/base/index.ts';
import { allowed } from '#server/features/bible/index.ts';
import { AppError } from '#server/platform/errors.ts';
import { translator } from '#server/platform/i18n.ts';

/** A style's code. Any other, or none, means the default. */
export const styleInput = z.string().max(40).optional().transform(choiceOf);

const languageName = new Intl.DisplayNames('en', { type: 'language' });

export function languageOf(locale: Locale): string {
  return languageName.of(locale) ?? locale;
}

const craft: Record<Locale, string> = {
  ko: 'Write as a Korean web novelist does, never like a translation. Leave out subjects that are understood, use names or titles in place of 그 and 그녀, and avoid -에 의해, -되어지다 and chains of 의. Keep each pair of characters to their own speech level (반말, 해요체, 하십시오체, 하오체) and forms of address (호칭). Speech goes in double quotation marks and thought in single ones, each on its own line, unless the author does otherwise.',
  ja: 'Write as a Japanese web novelist does, never like a translation. Leave out subjects that are understood, and keep each character to their own first-person pronoun, sentence endings and forms of address. Speech goes in 「」.',
  'zh-CN':
    'Write as a Chinese web novelist does, in simplified characters and full-width punctuation, and keep to how the characters address each other.',
  'zh-TW':
    'Write as a Taiwanese web novelist does, in traditional characters and full-width punctuation, and keep to how the characters address each other. Speech goes in 「」.',
  en: 'Write as a web novelist does, with concrete verbs and speech that sounds spoken, and keep to the author’s spelling and quotation marks.',
};

/** For text that joins the author's own, and so must sound like it. */
export function voiceGuide(locale: Locale, own = ''): string {
  const lines = [
    `Write in ${languageOf(locale)}, in the author's own voice: their point of view, tense, sentence endings, rhythm and length of paragraph.`,
    own && `${asData('author_style', allowed(own))}\nThis describes that voice. Do not reuse its examples.`,
    craft[locale],
  ];
  return lines.filter(Boolean).join('\n');
}

export function assertStyleExists(style: StyleChoice, own: string): void {
  if (style === ownStyle && own === '') throw new AppError('partner.noStyle', { field: 'style' });
}

/** In the novel's language, since what a style does to a sentence's ending differs in each. */
export function styleGuide(style: StyleChoice, locale: Locale, own: string): string {
  if (style === ownStyle)
    return `Write in ${languageOf(locale)}, in this style, without reusing its examples:\n${asData('author_style', allowed(own))}`;
  const t = translator(locale);
  return [
    `Write in ${languageOf(locale)}, in this style: ${t(`styles:${style}.name`)}. ${t(`styles:${style}.summary`)}`,
    t(`styles:${style}.guide`),
    `Sentence endings: ${t(`styles:${style}.endings`)}`,
    `A sample of the voice, not to be reused: ${t(`styles:${style}.example`)}`,
  ].join('\n');
}
