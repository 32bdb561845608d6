import { sentencesOf } from '#domain/chat/narration.ts';
import type { Memory } from './known.ts';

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
