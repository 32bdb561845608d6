// What a creator keeps from other members. Whatever shows a character to someone takes it from here.
import { cardSchema, type Card } from '#domain/characters/cards/card.ts';
import { depthNoteOf, withDepthNote } from '#domain/characters/cards/lore-rules.ts';
import { replaceSections, type CharacterSheet } from '#domain/characters/sheet.ts';
import type { Story } from '#domain/characters/story.ts';
import type { HideableSection } from '#domain/characters/vocabulary.ts';
import { hasRole } from '#domain/roles.ts';
import type { User } from '#server/platform/context.ts';
import type { Character } from './character.ts';

type Kept = Pick<Character, 'ownerId' | 'hiddenSections'>;

/** Nothing is hidden from the owner or an admin. */
export function hiddenFrom(viewer: User | null, { ownerId, hiddenSections }: Kept): HideableSection[] {
  return viewer && (viewer.id === ownerId || hasRole(viewer, 'admin')) ? [] : hiddenSections;
}

export function sheetShownTo<Sheet extends Partial<CharacterSheet>>(
  viewer: User | null,
  character: Kept & { sheet: Sheet },
): Sheet {
  return replaceSections(character.sheet, hiddenFrom(viewer, character));
}

/** Its people's names and ages, and its values, are always shown. */
export function storyShownTo(viewer: User | null, character: Kept & Pick<Character, 'story'>): Story | null {
  const { story } = character;
  if (!story || !hiddenFrom(viewer, character).includes('people')) return story;
  return {
    people: story.people.map((person) => ({ ...person, description: '' })),
    values: story.values.map((value) => ({ ...value, rule: '' })),
  };
}

/** Made anew from named fields, since a card's other fields may repeat what is hidden. */
function cardWithout({ data }: Card, hidden: HideableSection[]): Card {
  const { name, nickname, creator, alternate_greetings } = data;
  const open = cardSchema.parse({ data: { name, nickname, creator, alternate_greetings } });
  if (hidden.includes('lore')) return open;
  const { scenario, mes_example, system_prompt, post_history_instructions, character_book } = data;
  const lore = { scenario, mes_example, system_prompt, post_history_instructions, character_book };
  const extensions = withDepthNote(open.data, depthNoteOf(data).text);
  return { ...open, data: { ...open.data, ...lore, extensions } };
}

/** The character as this member may take it away. */
export function copyFor(viewer: User, character: Character): Character {
  const hidden = hiddenFrom(viewer, character);
  if (hidden.length === 0) return character;
  const card = character.card && cardWithout(character.card, hidden);
  const story = storyShownTo(viewer, character);
  return { ...character, sheet: sheetShownTo(viewer, character), story, card, assetsHash: null };
}
