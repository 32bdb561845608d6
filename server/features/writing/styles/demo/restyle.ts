import type { Locale } from '#domain/locale.ts';
import { paragraphsOf } from '#domain/novels/ai-writing.ts';
import type { WritingStyle } from '#domain/novels/styles.ts';
import { seededRandom } from '#domain/random.ts';
import { en } from './en.ts';
import { ja } from './ja.ts';
import { ko } from './ko.ts';
import type { Phrasebook } from './types.ts';
import { zhCN } from './zh-CN.ts';
import { zhTW } from './zh-TW.ts';

export const phrasebooks: Record<Locale, Phrasebook> = { ko, en, ja, 'zh-CN': zhCN, 'zh-TW': zhTW };

/** The demo's rewrite: each paragraph takes one of the style's endings, and the last one an aside. */
export function restyle(passage: string, style: WritingStyle, locale: Locale): string {
  const { stop, space, voices } = phrasebooks[locale];
  const { endings, asides } = voices[style];
  const random = seededRandom(passage);
  const paragraphs = paragraphsOf(passage).map((paragraph) => paragraph.replace(stop, random.pick(endings)));
  return `${paragraphs.join('\n')}${space}${random.pick(asides)}`;
}
