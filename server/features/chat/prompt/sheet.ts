import { eq } from 'drizzle-orm';
import { characters } from '#db/schema/characters.ts';
import type { CardData } from '#domain/cards/card.ts';
import { expandMacros } from '#domain/cards/macros.ts';
import { truncate } from '#domain/text.ts';
import type { Services } from '#server/platform/context.ts';
import { estimateTokens } from '#server/providers/model/tokens.ts';
import type { Partner } from '../partner.ts';

type Character = Partner['character'];

const tokenBudget = 8000;
const shortestText = 100;

function isEmpty(value: unknown): boolean {
  return value === '' || value === null || (Array.isArray(value) && value.length === 0);
}

export async function cardOf({ db }: Services, { id }: Character): Promise<CardData | undefined> {
  const [row] = await db.select({ card: characters.card }).from(characters).where(eq(characters.id, id));
  return row?.card?.data;
}

/** A card's own instructions are data like the rest, and its creator's notes stay out. */
function fromCard(card: CardData | undefined): object {
  if (!card) return {};
  return {
    nickname: card.nickname,
    scenario: card.scenario,
    exampleDialogues: card.mes_example
      .split(/<START>/i)
      .map((example) => example.trim())
      .filter(Boolean),
    styleWishes: [card.system_prompt, card.post_history_instructions].filter(Boolean),
  };
}

/** The character as JSON, with its macros filled in. When it is over budget, its longest texts are cut first. */
export function describeCharacter(
  { name, age, gender, sheet }: Character,
  card: CardData | undefined,
  userName: string,
): string {
  const { greeting: _greeting, ...rest } = sheet;
  const subject = { name, age, gender, ...rest, ...fromCard(card) };
  for (let longest = 4 * tokenBudget; ; longest = Math.floor(longest * 0.7)) {
    const json = JSON.stringify(subject, (_key, value: unknown) => {
      if (isEmpty(value)) return undefined;
      return typeof value === 'string'
        ? truncate(expandMacros(value, { char: card?.nickname || name, user: userName }), longest)
        : value;
    });
    if (estimateTokens(json) <= tokenBudget) return json;
    if (longest < shortestText) return truncate(json, tokenBudget);
  }
}
