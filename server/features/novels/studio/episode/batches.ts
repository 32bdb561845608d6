const most = { episodes: 50, characters: 100_000 };

/** Episodes in groups that are small enough to handle between two requests. */
export function inBatches<Item extends { characters: number }>(items: Item[]): Item[][] {
  const batches: Item[][] = [];
  let characters = 0;
  for (const item of items) {
    const last = batches.at(-1);
    characters += item.characters;
    if (last && last.length < most.episodes && characters <= most.characters) last.push(item);
    else {
      batches.push([item]);
      characters = item.characters;
    }
  }
  return batches;
}
