import { indexTerms } from '#domain/search/index.ts';

const length = 400;
const step = 100;

/** The part of a long message that has most in common with the query. */
export function excerpt(text: string, queryTerms: Set<string>): string {
  const letters = Array.from(text);
  if (letters.length <= length) return text;
  const hits = Array.from({ length: Math.ceil(letters.length / step) }, (_, index) =>
    indexTerms(letters.slice(index * step, (index + 1) * step).join('')).filter((term) =>
      queryTerms.has(term),
    ),
  ).map((terms) => terms.length);
  const start = Math.max(0, Math.min((hits.indexOf(Math.max(...hits)) - 1) * step, letters.length - length));
  const part = letters.slice(start, start + length).join('');
  return `${start > 0 ? '…' : ''}${part}${start + length < letters.length ? '…' : ''}`;
}
