import type { Localised } from '../locale.ts';

export const adultAge = 19;

export function isMinor(age: number): boolean {
  return age < adultAge;
}

/** The number to call in a crisis, for the country where each language is most read. */
export const helpLines: Localised = {
  ko: '109',
  en: '988',
  ja: '0120-279-338',
  'zh-CN': '12356',
  'zh-TW': '1925',
};
