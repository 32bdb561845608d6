import { chance, firstNamed, pick } from './choose.ts';
import { moodWords } from './keywords.ts';

interface Mood {
  sky: readonly [string, string];
  land: string;
  /** What drifts through the air, about 24 units across. */
  motif: string;
  tumbles: boolean;
}

export const sparkle = '<path d="M0-16Q2-2 16 0Q2 2 0 16Q-2 2-16 0Q-2-2 0-16Z" fill="#fffbe0"/>';

function petal(colour: string): string {
  return `<path d="M0 14C-15 4-11-10-4-14L0-9L4-14C11-10 15 4 0 14Z" fill="${colour}"/>`;
}

const moods: Record<(typeof moodWords)[number][0], Mood> = {
  snow: {
    sky: ['#9fbbe6', '#e9f1fc'],
    land: '#ffffff',
    motif: '<circle r="8" fill="#fff"/>',
    tumbles: false,
  },
  rain: {
    sky: ['#7488a8', '#c5d3e2'],
    land: '#566b88',
    motif: '<path d="M6-22L-6 22" stroke="#fff" stroke-width="3" stroke-linecap="round"/>',
    tumbles: false,
  },
  night: { sky: ['#2f3274', '#a58fd4'], land: '#3b3878', motif: sparkle, tumbles: false },
  sunset: { sky: ['#ef8f86', '#ffe2a8'], land: '#b9667a', motif: petal('#d9603b'), tumbles: true },
  blossom: { sky: ['#f9b9cd', '#fff1e6'], land: '#e592b0', motif: petal('#fff5f8'), tumbles: true },
  summer: { sky: ['#82c6ee', '#eefae6'], land: '#62b596', motif: sparkle, tumbles: false },
};

export function readMood(prompt: string): Mood {
  const named = firstNamed(prompt.normalize('NFKC'), moodWords);
  return moods[named ?? pick<keyof typeof moods>(prompt, 'mood', ['blossom', 'sunset', 'summer', 'night'])];
}

/** One motif in each cell of a grid, nudged by the seed, so that they neither clump nor line up. */
export function scatter({ motif, tumbles }: Mood, seed: string, width: number, height: number): string {
  const cell = Math.max(width, height) / 8;
  const motifs: string[] = [];
  for (let top = 0; top < height; top += cell) {
    for (let left = 0; left < width; left += cell) {
      const roll = (topic: string): number => chance(seed, `${topic} ${left} ${top}`);
      const place = `translate(${left + roll('x') * cell} ${top + roll('y') * cell})`;
      const size = ((0.6 + roll('size')) * cell) / 150;
      motifs.push(
        `<g opacity=".85" transform="${place} scale(${size}) rotate(${tumbles ? roll('turn') * 360 : 0})">${motif}</g>`,
      );
    }
  }
  return motifs.join('');
}
