const controlCharacters = /[^\P{Cc}\n\t]/gu;
const loneSurrogates = /\p{Cs}/gu;
// Normalising a pile of combining marks takes quadratic time, so a letter keeps at most 30.
const markPiles = /(\p{M}{30})\p{M}+/gu;

/** Text as we store it: NFC, LF line ends, and nothing that Postgres or JSON would refuse. */
export function cleanText(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(controlCharacters, '')
    .replace(markPiles, '$1')
    .replace(loneSurrogates, '\uFFFD')
    .normalize('NFC');
}

/** Length in code points, which is how every limit is counted. */
export function textLength(text: string): number {
  return Array.from(text).length;
}

export function truncate(text: string, max: number): string {
  const characters = Array.from(text);
  return characters.length <= max ? text : `${characters.slice(0, max - 1).join('')}…`;
}
