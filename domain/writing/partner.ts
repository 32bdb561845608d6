import { sizeOf, type Size } from '../money.ts';
import { aiLimits } from '../novels/ai-writing.ts';
import { textLength } from '../text.ts';

/** What the editor can ask for. A rewrite with no instruction is a polish. */
export const partnerTasks = ['continue', 'rewrite', 'brainstorm'] as const;
export type PartnerTask = (typeof partnerTasks)[number];

/** What an author keeps for a novel, and every writing prompt follows. */
export const noteKinds = ['outline', 'style'] as const;
export type NoteKind = (typeof noteKinds)[number];

/** Lengths are in characters, with spaces. Each `perPrice` is what one price covers. */
export const partnerLimits = {
  instruction: 200,
  continuation: { min: 100, usual: 500, max: 2000, perPrice: 500 },
  /** How much of the text before the cursor each task reads. */
  before: { rewrite: aiLimits.surroundings, continue: 2000, brainstorm: 6000 },
  brainstorm: { ideas: 3, perPrice: 3000 },
  /** One episode's line of the outline. */
  beat: 200,
  beats: 50,
  planned: { usual: 5, max: 10, perPrice: 1000 },
  outline: 10_050,
  style: 800,
  sample: { min: 1000, max: 12_000, perPrice: 6000 },
} as const;

export interface Sized {
  task: PartnerTask;
  passage: string;
  before: string;
  length: number;
}

/** A rewrite is priced by its passage, a continuation by its length, and ideas by the text that is read. */
export function sizeOfTask({ task, passage, before, length }: Sized): Size {
  if (task === 'continue') return sizeOf(length, partnerLimits.continuation.perPrice);
  if (task === 'brainstorm') return sizeOf(textLength(before), partnerLimits.brainstorm.perPrice);
  return sizeOf(textLength(passage), aiLimits.passagePerPrice);
}
