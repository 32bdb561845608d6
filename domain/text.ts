const controlCharacters = /[^\P{Cc}\n\t]/gu;
const loneSurrogates = /\p{Cs}/gu;

/** Text as we store it: NFC, LF line ends, and nothing that Postgres or JSON would refuse. */
export function cleanText(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(controlCharacters, '')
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
