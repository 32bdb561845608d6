export interface CharacterCounts {
  withSpaces: number;
  withoutSpaces: number;
}

const surrogatePairs = /[\uD800-\uDBFF][\uDC00-\uDFFF]/g;

/** Both counts, in code points after NFC. A line break counts as a space. */
export function countCharacters(text: string): CharacterCounts {
  // Normalising a long pile of combining marks takes quadratic time, so those are counted as they stand.
  const normal = text.replace(/\p{M}{31}/gu, '.'.repeat(31)).normalize('NFC');
  const withSpaces = normal.length - (normal.match(surrogatePairs)?.length ?? 0);
  return { withSpaces, withoutSpaces: withSpaces - (normal.match(/\s/g)?.length ?? 0) };
}
