export interface MessagePart {
  text: string;
  isNarration: boolean;
}

// An asterisk that touches a digit or a Latin letter on its outer side is arithmetic, as in 2*3*4.
const opening = String.raw`(?<![\dA-Za-z*])\*+`;
const span = String.raw`${opening}[^*\s][^*]*(?<!\s)\*+(?![\d*])`;
const closed = new RegExp(`(${span})`);
const closedOrOpen = new RegExp(String.raw`(${span}|${opening}(?:[^*\s][^*]*)?$)`);

/** Narration that is a sentence or a line of its own. Any other starred text may be a stressed word of the speech. */
const aside =
  /(?<=^|\n|[.!?…~。！？"”」] ?)\*(?:[^*\s][^*]*[.!?…。！？]\* *|[^*\s][^*]*(?<!\s)\* *(?=\n|$))(?![*\d])/gu;

/** Separates *narration* from speech. `2 * 3` stays as it is. While `writing`, an unclosed asterisk begins narration. */
export function splitNarration(message: string, writing = false): MessagePart[] {
  return message
    .split(writing ? closedOrOpen : closed)
    .map((text, index) =>
      index % 2 === 1 ? { text: text.replaceAll('*', ''), isNarration: true } : { text, isNarration: false },
    )
    .filter((part) => part.text !== '');
}

function withoutAsides(message: string): string {
  const lines = message.replace(aside, '\0').split('\n');
  const kept = lines
    .filter((line) => !/^[\0 ]+$/.test(line))
    .map((line) => line.replaceAll('\0', '').trimEnd());
  return kept.join('\n').trim();
}

/** The message without its asides, and otherwise as it was. One that is all narration is kept. */
export function withoutNarration(message: string): string {
  return withoutAsides(message) || plain(message);
}

/** As much of `withoutNarration` as is sure of a message that is still being written. */
export function speechSoFar(message: string): string {
  const lastLine = message.lastIndexOf('\n') + 1;
  const lines = message
    .slice(0, lastLine)
    .replace(new RegExp(span, 'g'), (found) => ' '.repeat(found.length));
  const unclosed = lines.search(new RegExp(String.raw`${opening}[^*\s]`));
  const unsure = unclosed < 0 ? message.indexOf('*', lastLine) : unclosed;
  return withoutAsides(unsure < 0 ? message : message.slice(0, unsure));
}

function plain(message: string): string {
  return splitNarration(message)
    .map(({ text }) => text)
    .join('');
}

/** What is said aloud, without asterisks. */
export function speechOf(message: string): string {
  return plain(withoutNarration(message));
}

/** Joined, they are the text again. */
export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?]\s|[。！？\n])/u);
}
