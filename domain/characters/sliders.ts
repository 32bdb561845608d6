import { trpgLimits } from './limits.ts';
import { abilities, behaviorTraits, dialogueTraits } from './vocabulary.ts';

export const sliderGroups = [
  { group: 'behaviorTraits', names: behaviorTraits, ...trpgLimits.trait },
  { group: 'dialogueStyle', names: dialogueTraits, ...trpgLimits.trait },
  { group: 'stats', names: abilities, ...trpgLimits.ability },
] as const;

const grades = [
  [95, 'SS'],
  [80, 'S'],
  [70, 'A'],
  [60, 'B'],
  [40, 'C'],
] as const;

export function gradeOf(ability: number): string {
  return grades.find(([least]) => ability >= least)?.[1] ?? 'D';
}
