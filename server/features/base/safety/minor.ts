import type { CardData } from '#domain/characters/cards/card.ts';
import { depthNoteOf, withDepthNote } from '#domain/characters/cards/lore-rules.ts';
import { standardBook } from '#domain/characters/cards/lorebook.ts';
import { plainText } from '#domain/characters/cards/render.ts';
import { valueAt, withValue } from '#domain/characters/paths.ts';
import { writtenFields } from '#domain/characters/sections.ts';
import type { CharacterSheet } from '#domain/characters/sheet.ts';
import { spokenParts } from './editing.ts';
import { sentences } from './rules/words.ts';
import { sheetRefusalOf } from './text.ts';

// What a character has to lose on becoming a minor: no more than its owner could not write for one.

/** Hears of each sentence that goes. */
export type OnRemoval = (field: string, text: string) => void;

function isUnfit(sentence: string): boolean {
  return [...new Set([sentence, plainText(sentence)])].some((text) =>
    sheetRefusalOf(text, { involvesMinor: true }),
  );
}

/** A text with nothing unfit in it comes back exactly as it was. */
export function withoutUnfit(text: string, onRemoval: (sentence: string) => void, unfit = isUnfit): string {
  const all = sentences(text);
  const gone = new Set(all.filter(unfit));
  if (gone.size === 0) return text;
  for (const sentence of gone) onRemoval(sentence.trim());
  return all
    .map((sentence) => (gone.has(sentence) ? (sentence.endsWith('\n') ? '\n' : '') : sentence))
    .join('')
    .trim();
}

/** Cleans the texts and lists at these paths. A list loses the items that are emptied. */
export function fieldsForMinor<Value extends object>(
  value: Value,
  paths: string[],
  onRemoval: OnRemoval,
): Value {
  return paths.reduce((all, path) => {
    const clean = (text: string): string => withoutUnfit(text, (sentence) => onRemoval(path, sentence));
    const held = valueAt(all, path);
    if (typeof held === 'string') return withValue(all, path, clean(held));
    return Array.isArray(held) ? withValue(all, path, held.map(clean).filter(Boolean)) : all;
  }, value);
}

/** The choices that make a sheet romantic, each with what takes its place. */
export function romanticChoices({ relationships, personality }: CharacterSheet): RomanticChoice[] {
  const romance = personality.trpgData?.behaviorTraits.romance ?? 0;
  const choices: (RomanticChoice | false)[] = [
    relationships.type === 'lover' && { name: 'relationship', path: 'relationships.type', instead: 'friend' },
    relationships.attitude === 'romantic' && {
      name: 'attitude',
      path: 'relationships.attitude',
      instead: 'friendly',
    },
    romance > 0 && { name: 'trpg', path: 'personality.trpgData.behaviorTraits.romance', instead: 0 },
  ];
  return choices.filter((choice) => choice !== false);
}

interface RomanticChoice {
  name: 'relationship' | 'attitude' | 'trpg';
  path: string;
  instead: string | number;
}

export function sheetTextsForMinor(sheet: CharacterSheet, onRemoval: OnRemoval): CharacterSheet {
  return fieldsForMinor(
    sheet,
    writtenFields.map(({ path }) => path),
    onRemoval,
  );
}

export interface CleanedCard {
  data: CardData;
  removed: Parameters<OnRemoval>[];
}

export function cardForMinor(data: CardData): CleanedCard {
  const removed: CleanedCard['removed'] = [];
  const onRemoval: OnRemoval = (...removal) => void removed.push(removal);
  const spoken = fieldsForMinor(data, Object.keys(spokenParts(data)), onRemoval);
  const note = withoutUnfit(depthNoteOf(data).text, (sentence) => onRemoval('depth_prompt', sentence));
  const cleaned = { ...spoken, extensions: withDepthNote(data, note) };
  const book = data.character_book && standardBook(data.character_book);
  if (!book) return { data: cleaned, removed };
  const entries = book.entries.map((entry) => ({
    ...entry,
    content: withoutUnfit(entry.content, (sentence) => onRemoval('character_book', sentence)),
  }));
  return { data: { ...cleaned, character_book: { ...book, entries } }, removed };
}
