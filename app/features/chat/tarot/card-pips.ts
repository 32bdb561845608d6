import type { Rank, Suit } from '#domain/chat/tarot/deck.ts';
import { star } from './card-emblems.ts';

/** Within 10 units of the origin. */
export const pips: Record<Suit, string> = {
  wands: 'M0-10v20M0-3q5 0 6-5q-5 0-6 5M0 3q-5 0-6-5q5 0 6 5',
  cups: 'M-6-8h12c0 13-12 13-12 0M0 2v6M-4 8h8',
  swords: 'M0-11l2.2 3v12h-4.4v-12ZM-5 4h10M0 4v6',
  pentacles: `M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0${star(5, 6, 2.4)}`,
};

/** What the page, knight, queen and king wear above their suit. */
export const courtSigns: Partial<Record<Rank, string>> = {
  11: 'M-10 9C-10-3 0-9 12-10C10 2 2 8-7 5M-12 12L5-4',
  12: 'M-9 10V-1a9 9 0 0 1 18 0v11l-9-3ZM-6 0h12M0 0v7M0-10q4-6 11-3',
  13: 'M-12 8l-2-11q7 6 14-7q7 13 14 7l-2 11q-12-4-24 0M0 0v2',
  14: 'M-12 9l-2-15l8 6l6-9l6 9l8-6l-2 15ZM0-9v-6M-3-12h6',
};

type Point = readonly [x: number, y: number];

const pairs = (...rows: number[]): Point[] =>
  rows.flatMap((y): Point[] => [
    [-19, y],
    [19, y],
  ]);
const middle = (...rows: number[]): Point[] => rows.map((y) => [0, y]);

/** Where the pips of the two to the ten stand. */
export const pipLayouts: Partial<Record<Rank, Point[]>> = {
  2: middle(-22, 22),
  3: middle(-30, 0, 30),
  4: pairs(-24, 24),
  5: [...pairs(-28, 28), ...middle(0)],
  6: pairs(-30, 0, 30),
  7: [...pairs(-32, 0, 32), ...middle(-16)],
  8: [...pairs(-32, 0, 32), ...middle(-16, 16)],
  9: [...pairs(-39, -13, 13, 39), ...middle(0)],
  10: [...pairs(-39, -13, 13, 39), ...middle(-26, 26)],
};
