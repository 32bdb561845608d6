import { textLength } from '../text.ts';

const passageLength = 400;

/** Each sentence with the marks and the white space that follow it, so that joining them gives the text back. */
export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?]["'”’]? |[。！？][」』”]|[。！？](?![」』”])|\n)/u);
}

/** Runs of whole sentences, of up to `length` characters each. Only a longer sentence is cut. */
export function passagesOf(text: string, length = passageLength): string[] {
  const piece = new RegExp(`.{1,${length}}`, 'gsu');
  const passages: string[][] = [];
  let room = 0;
  for (const sentence of sentencesOf(text).flatMap((whole) => whole.match(piece) ?? [])) {
    if (textLength(sentence) > room) {
      passages.push([]);
      room = length;
    }
    passages.at(-1)?.push(sentence);
    room -= textLength(sentence);
  }
  return passages.map((sentences) => sentences.join('').trim()).filter(Boolean);
}

const ignored = /[\s"'“”‘’「」『』]/u;
const shortestQuote = 3;

/** The text's own wording of a quote, or undefined if it is not there. A model may change spaces and quotation marks. */
export function findQuote(text: string, quote: string): string | undefined {
  const wanted = quote
    .normalize('NFC')
    .replaceAll('&lt;', '<')
    .split('')
    .filter((unit) => !ignored.test(unit));
  if (wanted.length < shortestQuote) return undefined;
  const offsets = text.split('').flatMap((unit, offset) => (ignored.test(unit) ? [] : [offset]));
  const start = offsets
    .map((offset) => text[offset])
    .join('')
    .indexOf(wanted.join(''));
  return start < 0 ? undefined : text.slice(offsets[start], (offsets[start + wanted.length - 1] ?? 0) + 1);
}
