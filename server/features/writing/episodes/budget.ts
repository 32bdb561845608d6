import { estimateTokens } from '#domain/tokens.ts';
import { asData } from '#server/features/base/index.ts';

/** The most characters of `text` for which `wrap` stays within the tokens, from its start or from its end. */
export function clip(
  text: string,
  tokens: number,
  keep: 'start' | 'end',
  wrap = (part: string) => part,
): string {
  const characters = Array.from(text);
  const take = (count: number): string =>
    (keep === 'start' ? characters.slice(0, count) : characters.slice(characters.length - count)).join('');
  let [fits, tooMany] = [0, characters.length + 1];
  while (tooMany - fits > 1) {
    const count = (fits + tooMany) >> 1;
    if (estimateTokens(wrap(take(count))) <= tokens) fits = count;
    else tooMany = count;
  }
  return take(fits);
}

/** A tagged part of a prompt, within the tokens. Empty when it has no text or no room. */
export function section(
  label: string,
  text: string,
  tokens: number,
  keep: 'start' | 'end' = 'start',
): string {
  const kept = clip(text.trim(), tokens, keep, (part) => asData(label, part));
  return kept && asData(label, kept);
}
