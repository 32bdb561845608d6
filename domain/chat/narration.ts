export interface MessagePart {
  text: string;
  isNarration: boolean;
}

const closed = /(\*+[^*\s][^*]*(?<!\s)\*+)/;
const closedOrOpen = /(\*+[^*\s][^*]*(?<!\s)\*+|\*+(?:[^*\s][^*]*)?$)/;

/** Separates *narration* from speech. `2 * 3` stays as it is. While `writing`, an unclosed asterisk begins narration. */
export function splitNarration(message: string, writing = false): MessagePart[] {
  return message
    .split(writing ? closedOrOpen : closed)
    .map((text, index) =>
      index % 2 === 1 ? { text: text.replaceAll('*', ''), isNarration: true } : { text, isNarration: false },
    )
    .filter((part) => part.text !== '');
}

/** What is said aloud. A message that is all narration is kept, without its asterisks. */
export function speechOf(message: string): string {
  const parts = splitNarration(message);
  const spoken = parts.filter((part) => !part.isNarration && part.text.trim());
  return (spoken.length > 0 ? spoken : parts).map((part) => part.text.trim()).join(' ');
}
