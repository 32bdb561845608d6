const prefix = 'with:';

/** Each character's box has a name of its own, because a refused form keeps one value for each name. */
export function memberField(characterId: string): string {
  return prefix + characterId;
}

export function chosenIn(fieldNames: Iterable<string>): string[] {
  return [...fieldNames].filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
}
