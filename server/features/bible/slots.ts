import { day } from '#domain/time.ts';
import type { PositionRange } from '#server/features/ai/index.ts';

// A novel is one recall scope. Each episode has a block of positions above zero for its passages, and one below for its entries.

export type Shelf = 'passages' | 'entries';

const blockSize = 1000;

function firstPosition(shelf: Shelf, slot: number): number {
  return (shelf === 'passages' ? slot : -slot) * blockSize;
}

/** Recall lets a match lift its neighbours in the same sitting, so each episode is given a day of its own. */
export function placeOf(shelf: Shelf, slot: number, index: number): { position: number; at: Date } {
  return { position: firstPosition(shelf, slot) + index, at: new Date(slot * day) };
}

export function rangesOf(shelf: Shelf, slots: number[]): PositionRange[] {
  const ranges: Required<PositionRange>[] = [];
  for (const from of slots.map((slot) => firstPosition(shelf, slot)).sort((a, b) => a - b)) {
    const last = ranges.at(-1);
    if (last?.to === from - 1) last.to += blockSize;
    else ranges.push({ from, to: from + blockSize - 1 });
  }
  return ranges;
}
