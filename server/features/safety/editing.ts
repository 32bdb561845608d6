import type { CardData } from '#domain/cards/card.ts';
import { AppError, throwAll } from '#server/platform/errors.ts';
import { isMinor } from './age.ts';
import { isRomantic } from './rules/romance.ts';
import { refusalOf } from './text.ts';

/** The choices that make a character romantic, by the last part of their path. */
function romanticChoice(
  name: string,
  value: unknown,
): 'safety.minorRomance' | 'safety.minorRomanceTrait' | undefined {
  if (name === 'romance' && typeof value === 'number' && value > 0) return 'safety.minorRomanceTrait';
  return value === 'lover' || value === 'romantic' ? 'safety.minorRomance' : undefined;
}

function faultOf(age: number, field: string, value: unknown): AppError | undefined {
  const involvesMinor = isMinor(age);
  const text = [value]
    .flat()
    .filter((item) => typeof item === 'string')
    .join('\n');
  const name = field.split('.').at(-1) ?? field;
  const romance =
    romanticChoice(name, value) ?? (name !== 'name' && isRomantic(text) ? 'safety.minorRomance' : undefined);
  const code = refusalOf(text, { involvesMinor }) ?? (involvesMinor ? romance : undefined);
  return code && new AppError(code, { field });
}

/** Checks what a user wrote or chose for a character of this age, and names each field at fault. */
export function assertFieldsAllowed(age: number, fields: [path: string, value: unknown][]): void {
  throwAll(fields.map(([path, value]) => faultOf(age, path, value)));
}

/** A minor never becomes an adult, or the rules for minors would be one edit away from nothing. */
export function assertAgeChangeAllowed(from: number, to: number): void {
  if (isMinor(from) && !isMinor(to)) throw new AppError('safety.minorAgedUp', { field: 'age' });
}

/** The parts of a card that can reach a prompt or a screen. */
export function spokenParts(data: CardData): Partial<CardData> {
  const { nickname, description, personality, scenario, first_mes, mes_example } = data;
  const { alternate_greetings, group_only_greetings, system_prompt, post_history_instructions } = data;
  return {
    ...{ nickname, description, personality, scenario, first_mes, mes_example },
    ...{ alternate_greetings, group_only_greetings, system_prompt, post_history_instructions },
  };
}

export function cardFields(data: CardData): [string, unknown][] {
  const lore = data.character_book?.entries.map(({ content }) => content) ?? [];
  return [...Object.entries(spokenParts(data)), ['character_book', lore]];
}
