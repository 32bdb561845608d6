import type { Memory } from './known.ts';

/** Joined, they are the text again. */
export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?]\s|[。！？\n])/u);
}

/** The withheld sentences that a memory still has. One that the user has rewritten since is said anew. */
export function withheldOf({ text, withheld }: Pick<Memory, 'text' | 'withheld'>): string[] {
  return sentencesOf(text)
    .map((sentence) => sentence.trim())
    .filter((sentence) => withheld.includes(sentence));
}

/** As much of a memory as a model may read. */
export function promptText(memory: Memory | undefined): string {
  return sentencesOf(memory?.text ?? '')
    .filter((sentence) => !memory?.withheld.includes(sentence.trim()))
    .join('')
    .trim();
}
