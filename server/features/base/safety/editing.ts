import type { CardData } from '#domain/characters/cards/card.ts';
import { depthNoteOf } from '#domain/characters/cards/lore-rules.ts';
import { plainText } from '#domain/characters/cards/render.ts';
import type { CreationInput } from '#domain/characters/creation.ts';
import { leavesOf } from '#domain/characters/paths.ts';
import { sheetFields } from '#domain/characters/sections.ts';
import { AppError, throwAll } from '#server/platform/errors.ts';
import { isMinor } from './age.ts';
import { errorOf, refusalOf, sheetRefusalOf } from './text.ts';

/** The choices that make a character romantic, by the last part of their path. */
function romanticChoice(
  name: string,
  value: unknown,
): 'safety.minorRomance' | 'safety.minorRomanceTrait' | undefined {
  if (name === 'romance' && typeof value === 'number' && value > 0) return 'safety.minorRomanceTrait';
  return value === 'lover' || value === 'romantic' ? 'safety.minorRomance' : undefined;
}

/** A field is called what the profile calls it, or else what the wizard does. */
function labelKeyOf(field: string): string {
  const label = sheetFields.find(({ path }) => path === field)?.label;
  return label ? `profile:sheet.${label}` : `creation:written.${field}.label`;
}

function faultOf(age: number, field: string, value: unknown): AppError | undefined {
  const involvesMinor = isMinor(age);
  const name = field.split('.').at(-1) ?? field;
  const choice = involvesMinor && romanticChoice(name, value);
  if (choice) return new AppError(choice, { field });
  const text = [value]
    .flat()
    .filter((item) => typeof item === 'string')
    // Markup can split or spell a word, so a text is judged as it will be read too.
    .flatMap((item) => [...new Set([item, plainText(item)])])
    .join('\n');
  const found = (name === 'name' ? refusalOf : sheetRefusalOf)(text, { involvesMinor });
  return errorOf(found, { field, labelKey: labelKeyOf(field) });
}

export function faultsIn(age: number, fields: [path: string, value: unknown][]): AppError[] {
  return fields.flatMap(([path, value]) => faultOf(age, path, value) ?? []);
}

/** Checks what a user wrote or chose for a character of this age, and names each field at fault. */
export function assertFieldsAllowed(age: number, fields: [path: string, value: unknown][]): void {
  throwAll(faultsIn(age, fields));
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
  return [
    ...Object.entries(spokenParts(data)),
    ['depth_prompt', depthNoteOf(data).text],
    ['character_book', lore],
  ];
}

/** Run before anything is reserved or any provider is called. */
export function assertCreationAllowed({
  personality,
  secondaryPersonality,
  appearanceStyle,
  bodyType,
  trpgData,
  ...written
}: CreationInput): void {
  assertFieldsAllowed(written.age, leavesOf(personality === 'trpg' ? { ...written, trpgData } : written));
}
