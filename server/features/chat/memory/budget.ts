import { estimateTokens } from '#domain/tokens.ts';

/** The items, in their order, that fit in `tokens`. One that is too large is passed over. */
export function withinBudget<Item>(items: Item[], tokens: number, textOf: (item: Item) => string): Item[] {
  let left = tokens;
  return items.filter((item) => {
    const cost = estimateTokens(textOf(item));
    if (cost > left) return false;
    left -= cost;
    return true;
  });
}
