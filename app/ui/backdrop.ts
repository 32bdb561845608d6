const backdrops = [
  'bg-portrait-rose',
  'bg-portrait-peach',
  'bg-portrait-butter',
  'bg-portrait-mint',
  'bg-portrait-sky',
  'bg-portrait-lilac',
] as const;

/** The class of a pastel gradient, always the same one for the same seed. */
export function backdropFor(seed: string): string {
  const sum = Array.from(seed).reduce((total, character) => total + (character.codePointAt(0) ?? 0), 0);
  return backdrops[sum % backdrops.length] ?? backdrops[0];
}
