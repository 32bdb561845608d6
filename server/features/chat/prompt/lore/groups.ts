import type { LoreRules } from '#domain/characters/cards/lore-rules.ts';
import type { LoreEntry } from '#domain/characters/cards/lorebook.ts';
import type { Random } from '#domain/random.ts';

export interface Contender {
  entry: LoreEntry;
  rules: LoreRules;
  /** How many of its keys matched. */
  score: number;
  isSticking: boolean;
}

function winnerOf<Item extends Contender>(members: Item[], random: Random): Item | undefined {
  const sticking = members.find(({ isSticking }) => isSticking);
  if (sticking) return sticking;
  const best = Math.max(...members.map(({ score }) => score));
  const left = members.filter(({ rules, score }) => !rules.groupScoring || score === best);
  const [overriding] = left
    .filter(({ rules }) => rules.groupOverride)
    .sort((a, b) => b.entry.insertion_order - a.entry.insertion_order);
  if (overriding) return overriding;
  let draw = random.next() * left.reduce((sum, { rules }) => sum + rules.groupWeight, 0);
  return left.find(({ rules }) => (draw -= rules.groupWeight) < 0) ?? left[0];
}

/** Each group keeps one entry. One that an `earlier` pass has filled takes no other. */
export function oneOfEachGroup<Item extends Contender>(
  items: Item[],
  earlier: Contender[],
  random: Random,
): Item[] {
  const filled = new Set(earlier.flatMap(({ rules }) => rules.groups));
  const left = new Set(items.filter(({ rules }) => !rules.groups.some((group) => filled.has(group))));
  const groups = new Map<string, Item[]>();
  for (const item of left)
    for (const name of item.rules.groups) {
      const members = groups.get(name) ?? [];
      members.push(item);
      groups.set(name, members);
    }
  for (const all of groups.values()) {
    const members = all.filter((item) => left.has(item));
    const winner = winnerOf(members, random);
    for (const member of members) if (member !== winner) left.delete(member);
  }
  return [...left];
}
