import { indexTerms } from '#domain/base/search/lexemes.ts';
import { sentencesOf } from '#domain/bible/passages.ts';
import { detectLocale } from '#domain/detect-locale.ts';
import type { Locale, Localised } from '#domain/locale.ts';
import { fillTemplate } from '#domain/template.ts';
import { truncate } from '#domain/text.ts';

const answers: Localised = {
  ko: '*그때를 떠올린다.*\n“{line}” 내가 아는 건 거기까지야.',
  en: '*Thinks back to it.*\n“{line}” That is as much as I know.',
  ja: '*あのときを思い出す。*\n「{line}」知っているのはそこまでだよ。',
  'zh-CN': '*回想起那时候。*\n“{line}”我知道的就这些。',
  'zh-TW': '*回想起那時候。*\n「{line}」我知道的就這些。',
};

/** The offline model answers a question with the sentence of the story that shares the most words with it. */
export function demoFromStory(asked: string, told: string[], locale: Locale): string | undefined {
  if (!/[?？]/.test(asked)) return undefined;
  const terms = new Set(indexTerms(asked).filter((term) => term.length > (/^[a-z]/.test(term) ? 3 : 1)));
  const [best] = told
    .flatMap(sentencesOf)
    .map((line) => ({ line, shared: indexTerms(line).filter((term) => terms.has(term)).length }))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared);
  const line = best && truncate(best.line.replace(/[*"“”「」]/g, '').trim(), 200);
  return line && fillTemplate(answers[detectLocale(asked, locale)], { line });
}
