import { eq } from 'drizzle-orm';
import { characters } from '#db/schema/characters/characters.ts';
import type { CardData } from '#domain/characters/cards/card.ts';
import { renderSheet, renderText, type Setting } from '#domain/characters/cards/render.ts';
import { truncate } from '#domain/text.ts';
import { estimateTokens } from '#domain/tokens.ts';
import { trpgInWords } from '#server/features/characters/index.ts';
import type { Services } from '#server/platform/context.ts';
import type { Partner } from '../partner.ts';

type Character = Partner['character'];

const tokenBudget = 8000;
const shortestText = 100;
const longestSource = 100_000;

function isEmpty(value: unknown): boolean {
  return value === '' || value === null || (Array.isArray(value) && value.length === 0);
}

export async function cardOf({ db }: Services, { id }: Character): Promise<CardData | undefined> {
  const [row] = await db.select({ card: characters.card }).from(characters).where(eq(characters.id, id));
  return row?.card?.data;
}

/** A card's own instructions are data like the rest, and its creator's notes stay out. */
function fromCard(card: CardData, render: (text: string) => string): object {
  return {
    nickname: render(card.nickname ?? ''),
    scenario: render(card.scenario),
    styleWishes: [card.system_prompt, card.post_history_instructions].map(render).filter(Boolean),
  };
}

/** The character and its example dialogues as JSON, ready to read. When they are over budget, the longest texts are cut first. */
export function describeCharacter(
  { name, age, gender, sheet }: Character,
  card: CardData | undefined,
  setting: Setting,
): { character: string; examples: string } {
  const render = (text: string): string => renderText(text.slice(0, longestSource), setting);
  const { greeting: _greeting, ...rest } = renderSheet({ ...sheet, greeting: '' }, render);
  const { trpgData, ...told } = rest.personality;
  const personality = { ...told, nature: trpgData && trpgInWords(trpgData) };
  const subject = { name, age, gender, ...rest, personality, ...(card && fromCard(card, render)) };
  const dialogues = (card?.mes_example ?? '')
    .slice(0, longestSource)
    .split(/<START>/i)
    .map((example) => render(example).trim())
    .filter(Boolean);
  for (let longest = 4 * tokenBudget; ; longest = Math.floor(longest * 0.7)) {
    const [character = '', examples = ''] = [subject, dialogues].map((part) =>
      JSON.stringify(part, (_key, value: unknown) => {
        if (isEmpty(value)) return undefined;
        return typeof value === 'string' ? truncate(value, longest) : value;
      }),
    );
    if (estimateTokens(character + examples) <= tokenBudget) return { character, examples };
    if (longest < shortestText)
      return {
        character: truncate(character, 0.75 * tokenBudget),
        examples: truncate(examples, 0.25 * tokenBudget),
      };
  }
}
