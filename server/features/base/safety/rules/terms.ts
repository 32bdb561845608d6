import { isWordEdge } from './words.ts';

/**
 * Regular expressions by language; the two Chinese scripts share a list. None has an unbounded repeat, so
 * matching takes time in proportion to the text. `…` is a few characters of the same clause.
 *
 * English is matched in whole words. Elsewhere `<` is the start of a word and `>` its end, which in Korean
 * may be followed by a particle or an ending. A space in Korean is optional, since spacing varies.
 */
export type Terms = Partial<Record<Language, string[]>>;
type Language = keyof typeof scripts;

export interface Span {
  start: number;
  end: number;
}

const scripts = { ko: /[가-힣]/, en: /[a-z]/i, ja: /[ぁ-ヿ一-鿿]/, zh: /[一-鿿]/ };
const edgeMark = /(?<!\?)<|>/g;

/** Edges are checked after a match, so an alternative that fails there must not hide the next one. */
function alternativesOf(pattern: string): string[] {
  if (!pattern.match(edgeMark)) return [pattern];
  let depth = 0;
  return pattern
    .replace(/[()|]/g, (mark) => {
      if (mark !== '|') depth += mark === '(' ? 1 : -1;
      return mark === '|' && depth === 0 ? '\0' : mark;
    })
    .split('\0');
}

function compilePattern(language: Language, pattern: string): (text: string) => Span[] {
  const edges = (pattern.match(edgeMark) ?? []).map((mark) => (mark === '<' ? 'start' : 'end'));
  const source = pattern
    .replace(edgeMark, '()')
    .replaceAll(' ', language === 'ko' ? '\\s?' : '\\s')
    .replaceAll('…', `[^.,!?。、\\n]{0,${language === 'en' ? 24 : 8}}?`);
  const expression = new RegExp(language === 'en' ? `\\b(?:${source})(?![a-z0-9])` : source, 'dgi');
  return (text) => {
    const spans: Span[] = [];
    for (let match = expression.exec(text); match; match = expression.exec(text)) {
      const { index, indices } = match;
      const isWhole = edges.every((edge, group) => {
        const at = indices?.[group + 1]?.[0];
        return at === undefined || isWordEdge(text, at, edge, language === 'ko');
      });
      if (isWhole) spans.push({ start: index, end: index + match[0].length });
      else expression.lastIndex = index + 1;
    }
    return spans;
  };
}

/** Returns the function that finds every place where one of the terms stands. */
export function finder(terms: Terms): (text: string) => Span[] {
  const languages = (Object.entries(terms) as [Language, string[]][]).map(([language, patterns]) => ({
    script: scripts[language],
    finders: patterns.flatMap(alternativesOf).map((pattern) => compilePattern(language, pattern)),
  }));
  return (text) =>
    languages.flatMap(({ script, finders }) =>
      script.test(text) ? finders.flatMap((find) => find(text)) : [],
    );
}
