import { cleanText } from '../text.ts';

// Control characters count too, since removing them would join two piles.
const markPile = /\p{M}(?:\p{M}|[^\P{Cc}\n\r\t]){30}/u;
const restOfPile = /[^\p{M}\p{Cc}]|[\n\r\t]|$/u;

/** `cleanText` for long text. A letter keeps at most 30 combining marks, since normalising more takes quadratic time. */
export function cleanLongText(text: string): string {
  let kept = '';
  let rest = text;
  for (let pile = markPile.exec(rest); pile; pile = markPile.exec(rest)) {
    kept += rest.slice(0, pile.index) + Array.from(pile[0]).slice(0, -1).join('');
    rest = rest.slice(pile.index);
    rest = rest.slice(rest.search(restOfPile));
  }
  return cleanText(kept + rest);
}
