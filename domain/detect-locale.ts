import type { Locale } from './locale.ts';

const simplified = /[们这说吗么没还个为欢爱见谢难过开兴觉样时间对话给让请问谁岁钱买现办创语东气乐帮书电]/gu;
const traditional = /[們這說嗎麼沒還個為歡愛見謝難過開興覺樣時間對話給讓請問誰歲錢買現辦創語東氣樂幫書電]/gu;
const chineseGrammar = /[你妳您嗎吗呢吧們们這这說说麼么很]/u;

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function hanLocale(text: string, fallback: Locale): Locale {
  if (fallback === 'ja' && !chineseGrammar.test(text)) return 'ja';
  const lean = count(text, traditional) - count(text, simplified);
  if (lean === 0) return fallback === 'zh-TW' ? 'zh-TW' : 'zh-CN';
  return lean > 0 ? 'zh-TW' : 'zh-CN';
}

/** The language that a text is written in, judged by its script; `fallback` when that does not tell. */
export function detectLocale(text: string, fallback: Locale): Locale {
  const hangul = count(text.normalize('NFC'), /\p{Script=Hangul}/gu);
  const kana = count(text, /[\p{Script=Hiragana}\p{Script=Katakana}]/gu);
  const han = count(text, /\p{Script=Han}/gu);
  // A Latin word weighs as much as a syllable and a half, so that a borrowed title decides nothing.
  const latin = count(text, /\p{Script=Latin}+/gu) * 1.5;
  if (latin > hangul + kana + han) return count(text, /\p{Script=Latin}/gu) > 1 ? 'en' : fallback;
  if (hangul > 0 && hangul >= kana + han) return 'ko';
  if (kana > 0) return 'ja';
  return han > 0 ? hanLocale(text, fallback) : fallback;
}
