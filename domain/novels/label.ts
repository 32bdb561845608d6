import type { Locale, Localised } from '../locale.ts';

/** How an episode is shown. Its `number` is only its place in the list. */
export interface EpisodeName {
  /** The author's number, such as `12`, or words that stand for one, such as `프롤로그`. */
  label: string;
  /** The title without the label. */
  subtitle: string;
}

const numbered: Localised = { ko: '#화', en: 'Episode #', ja: '第#話', 'zh-CN': '第#章', 'zh-TW': '第#章' };

export function isNumberLabel(label: string): boolean {
  return /^\d+(?:[.-]\d+)?$/.test(label);
}

/** A label as a reader sees it. Texts reach it as `{{label, episode}}`. */
export function episodeLabel(label: string, locale: Locale): string {
  return isNumberLabel(label) ? numbered[locale].replace('#', label) : label;
}
