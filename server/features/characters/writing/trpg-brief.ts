import type { TrpgData } from '#domain/characters/trpg.ts';
import { abilities, behaviorTraits, dialogueTraits } from '#domain/characters/vocabulary.ts';

const strongFrom = 80;
const weakUpTo = 30;
const topCount = 3;

type Trait = (typeof behaviorTraits)[number] | (typeof dialogueTraits)[number];

/** What each end of a slider means: negative, then positive. */
const poles: Record<Trait, [string, string]> = {
  leadership: ['inclined to follow', 'inclined to lead'],
  planning: ['impulsive', 'methodical'],
  altruism: ['self-interested', 'selfless'],
  morality: ['unscrupulous', 'principled'],
  commonSense: ['eccentric', 'sensible'],
  trust: ['suspicious', 'trusting'],
  romance: ['indifferent to romance', 'romantic'],
  consistency: ['changeable', 'consistent'],
  sociability: ['solitary', 'sociable'],
  politeness: ['rude', 'polite'],
  formality: ['casual', 'formal'],
  emotionalExpression: ['reserved', 'expressive'],
  directness: ['roundabout', 'direct'],
  assertiveness: ['yielding', 'assertive'],
};

function leanings<Name extends Trait>(names: readonly Name[], values: Record<Name, number>): string[] {
  return names
    .filter((name) => values[name] !== 0)
    .map((name) => {
      const value = values[name];
      const degree = ['slightly', 'clearly', 'extremely'][Math.abs(value) - 1] ?? '';
      return `${degree} ${poles[name][value < 0 ? 0 : 1]}`;
    });
}

function listed(items: string[]): string {
  return items.join(', ') || 'nothing marked';
}

function manners({ behaviorTraits: behavior, dialogueStyle }: TrpgData): string[] {
  return [
    `Behaviour: ${listed(leanings(behaviorTraits, behavior))}`,
    `Way of talking: ${listed(leanings(dialogueTraits, dialogueStyle))}`,
  ];
}

/** Each grade with its highest score. */
const grades = [
  [15, 'very poor'],
  [weakUpTo, 'poor'],
  [44, 'below average'],
  [59, 'average'],
  [strongFrom - 1, 'good'],
  [94, 'excellent'],
  [Infinity, 'extraordinary'],
] as const;

/** For playing or writing the character: a number with no scale tells a model nothing, and gets quoted. */
export function trpgInWords(data: TrpgData): string[] {
  const graded = abilities.map((name) => {
    const grade = grades.find(([upTo]) => data.stats[name] <= upTo)?.[1] ?? '';
    return `${grade} ${name.replace(/[A-Z]/, (letter) => ` ${letter.toLowerCase()}`)}`;
  });
  return [...manners(data), `Abilities: ${listed(graded)}`];
}

export function trpgBrief(data: TrpgData): string {
  const { stats } = data;
  const ranked = abilities.toSorted((a, b) => stats[b] - stats[a]);
  return [
    'The personality comes from a tabletop role-playing sheet. Show it in behaviour, and never quote its numbers.',
    ...manners(data),
    `Top abilities, out of 100: ${listed(ranked.slice(0, topCount).map((name) => `${name} ${stats[name]}`))}`,
    `Strong at: ${listed(ranked.filter((name) => stats[name] >= strongFrom))}`,
    `Weak at: ${listed(ranked.filter((name) => stats[name] <= weakUpTo))}`,
  ].join('\n');
}
