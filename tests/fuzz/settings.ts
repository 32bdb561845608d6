import fc from 'fast-check';

/** FUZZ_RUNS multiplies the number of cases, and FUZZ_SEED picks others. */
export const runs = Number(process.env.FUZZ_RUNS ?? 1);
export const seed = Number(process.env.FUZZ_SEED ?? 11);
export const timeout = 120_000 * Math.min(runs, 30);

/** A seeded choice of cases. The name varies it, so that two alike do not get the same ones. */
export function someOf<Case>(cases: Case[], count: number, name: string) {
  const length = Math.min(cases.length, count * runs);
  const choice = fc.shuffledSubarray(cases, { minLength: length, maxLength: length });
  return fc.sample(fc.noBias(choice), { seed: seed + fc.hash(name), numRuns: 1 })[0]!;
}
