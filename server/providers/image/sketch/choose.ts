import { createHash } from 'node:crypto';

export type Choices<T> = readonly [T, ...T[]];

/** A number from 0 up to 1. Each topic has its own, so changing one trait leaves the others alone. */
export function chance(seed: string, topic: string): number {
  return createHash('sha256').update(`${topic}\n${seed}`).digest().readUInt32BE() / 2 ** 32;
}

export function pick<T>(seed: string, topic: string, choices: Choices<T>): T {
  return choices[Math.floor(chance(seed, topic) * choices.length)] ?? choices[0];
}

export type Keywords<Name extends string> = readonly (readonly [Name, RegExp])[];

/** The entry that the text mentions first: "black hair with a red ribbon" is black. */
export function firstNamed<Name extends string>(text: string, table: Keywords<Name>): Name | undefined {
  return table
    .map(([name, pattern]) => ({ name, index: text.search(pattern) }))
    .filter(({ index }) => index >= 0)
    .sort((a, b) => a.index - b.index)[0]?.name;
}

/** The mentioned entry that stands highest in the table: "long hair in a ponytail" is a ponytail. */
export function bestNamed<Name extends string>(text: string, table: Keywords<Name>): Name | undefined {
  return table.find(([, pattern]) => pattern.test(text))?.[0];
}
