import { isDeepStrictEqual } from 'node:util';
import { cardSchema, type Card, type CardData } from '#domain/characters/cards/card.ts';
import { standardBook } from '#domain/characters/cards/lorebook.ts';
import { plainText } from '#domain/characters/cards/render.ts';
import { sheetLimits } from '#domain/characters/limits.ts';
import { textAt, withValue } from '#domain/characters/paths.ts';
import { writtenFields } from '#domain/characters/sections.ts';
import { blankSheet, type CharacterSheet } from '#domain/characters/sheet.ts';
import { splitNarration } from '#domain/chat/narration.ts';
import { textLength, truncate } from '#domain/text.ts';
import type { Character } from '../character.ts';
import { fitSheet } from '../writing/fit.ts';
import { ownPartOf, type OwnPart } from './own-part.ts';

/** The card's fields that live in the sheet. */
export const sheetPlaces = [
  { field: 'description', path: 'background.story', ...sheetLimits.passage },
  { field: 'personality', path: 'personality.description', ...sheetLimits.passage },
  { field: 'first_mes', path: 'greeting', ...sheetLimits.greeting },
] as const;
type Place = (typeof sheetPlaces)[number];

const unlisted: string[] = ['tagline', 'personality.traits', ...sheetPlaces.map(({ path }) => path)];

/** Other apps know nothing of our sheet, so the rest of it follows the story in the description. */
function render(sheet: CharacterSheet, { field, path }: Place): string {
  const text = textAt(sheet, path);
  if (field !== 'description') return text;
  const facts = writtenFields
    .filter((fact) => !unlisted.includes(fact.path) && textAt(sheet, fact.path))
    .map((fact) => `${fact.label}: ${textAt(sheet, fact.path, ' / ')}`);
  return [text, facts.join('\n')].filter(Boolean).join('\n\n');
}

function isTooLong(text: string, { max }: Place): boolean {
  return textLength(text.trim()) > max;
}

function taglineOf(greeting: string): string {
  const spoken = splitNarration(plainText(greeting.slice(0, sheetLimits.greeting.max))).flatMap(
    ({ text, isNarration }) => (isNarration ? [] : text.split(/(?<=[.!?。！？])\s|\n/)),
  );
  return (
    spoken
      .map((line) => line.replace(/["“”「」]/g, '').trim())
      .find((line) => textLength(line) > 10 && !/\{\{|</.test(line)) ?? ''
  );
}

/** Splits a card into our sheet and the rest. A field that was edited in another app wins over our own copy of it. */
export function fromCard(card: Card): { sheet: CharacterSheet; rest: Card } {
  const { data } = card;
  const own = ownPartOf(card);
  const kept = own.sheet ?? { ...blankSheet(), tagline: taglineOf(data.first_mes) };
  const hasOwnTraits = own.sheet && isDeepStrictEqual(own.tags ?? data.tags, data.tags);
  const base = hasOwnTraits ? kept : withValue(kept, 'personality.traits', data.tags);
  const changed = sheetPlaces.filter((place) => data[place.field] !== render(base, place));
  const sheet = fitSheet(changed.reduce((all, { path, field }) => withValue(all, path, data[field]), base));
  const overflow = sheetPlaces.map(
    (place) =>
      [
        place.field,
        changed.includes(place) && isTooLong(data[place.field], place) ? data[place.field] : '',
      ] as const,
  );
  const { inyeon: _own, ...extensions } = data.extensions;
  return { sheet, rest: { ...card, data: { ...data, ...Object.fromEntries(overflow), extensions } } };
}

export function storedCard({ card, name }: Pick<Character, 'card' | 'name'>): Card {
  if (!card) return cardSchema.parse({ data: { name } });
  const book = card.data.character_book;
  return book ? withValue(card, 'data.character_book', standardBook(book)) : card;
}

const asTraits = (tags: string[]): string[] =>
  fitSheet(withValue(blankSheet(), 'personality.traits', tags)).personality.traits;

/** The traits as they are now, then the tags that the sheet had no room for. */
function tagsOf(traits: string[], imported: string[]): string[] {
  const held = asTraits(imported);
  if (isDeepStrictEqual(traits, held)) return imported;
  return [...new Set([...traits, ...imported.slice(held.length).filter((tag) => !held.includes(tag))])];
}

/** An edited text is joined to the part that the sheet had no room for, which its owner has never been shown. */
function withRest(held: string, whole: string, { max }: Place): string {
  if (whole === '') return held;
  const seam = held.endsWith('…') ? held.slice(-41, -1) : '';
  const cutAt = truncate(whole.trim(), max).length - 1;
  const at = seam ? whole.trim().lastIndexOf(seam, cutAt - seam.length) : -1;
  return at < 0 ? held : held.slice(0, -1) + whole.trim().slice(at + seam.length);
}

export function toV3Card(
  character: Pick<Character, 'name' | 'sheet' | 'card'> &
    Partial<Pick<Character, 'tags'>> &
    Omit<OwnPart, 'createdAt' | 'tags' | 'genres'>,
): Card {
  const { name, age, gender, locale, sheet, isAiPortrait, introduction, tags: genres = [] } = character;
  const card = storedCard(character);
  const texts = sheetPlaces.map((place) => {
    const whole = card.data[place.field];
    const held = textAt(sheet, place.path);
    const isUnedited = whole !== '' && truncate(whole.trim(), place.max) === held;
    return [
      place.field,
      isUnedited ? whole : render(withValue(sheet, place.path, withRest(held, whole, place)), place),
    ] as const;
  });
  const tags = tagsOf(sheet.personality.traits, card.data.tags);
  const inyeon: OwnPart = {
    age,
    gender,
    locale,
    sheet,
    tags,
    isAiPortrait,
    ...(introduction && { introduction }),
    ...(character.story && { story: character.story }),
    ...(genres.length > 0 && { genres }),
  };
  const data: CardData = {
    ...card.data,
    ...Object.fromEntries(texts),
    name,
    tags,
    creator_notes: card.data.creator_notes || (introduction ?? ''),
    extensions: { ...card.data.extensions, inyeon },
  };
  return { ...card, data };
}
