import { sql } from 'drizzle-orm';
import { z } from 'zod';
import { characters } from '#db/schema/characters/characters.ts';
import type { Occasion } from '#domain/characters/cards/braces.ts';
import { characterSheet, personalitySection, type CharacterSheet } from '#domain/characters/sheet.ts';
import { characterTags } from '#domain/characters/tags.ts';
import { genders } from '#domain/characters/vocabulary.ts';
import { locales } from '#domain/locale.ts';
import { hasRole } from '#domain/roles.ts';
import { timestamp } from '#domain/schemas.ts';
import type { User, ViewerContext } from '#server/platform/context.ts';
import { guideId, portraitOf, publicIdOf, type Character } from './character.ts';
import { sheetShownTo } from './disclosure.ts';

export const characterCard = z.object({
  id: z.string(),
  name: z.string(),
  /** A story's is that of its youngest person, and is not for showing. */
  age: z.number(),
  isStory: z.boolean(),
  gender: z.enum(genders),
  personality: personalitySection.shape.primary,
  tagline: z.string(),
  traits: z.array(z.string()),
  tags: z.array(z.enum(characterTags)),
  /** The language of its texts. */
  locale: z.enum(locales),
  /** Add `/<width>.webp` to fetch it. */
  portrait: z.string().nullable(),
  /** Null for the characters that ship with the site. */
  ownerName: z.string().nullable(),
  sourceNovel: z.object({ id: z.string(), title: z.string() }).nullable(),
  /** 1 for an original. */
  version: z.number(),
  isMine: z.boolean(),
  canEdit: z.boolean(),
  isPublic: z.boolean(),
  /** Not public, but anyone with its link may open it. */
  isSharedByLink: z.boolean(),
  /** Why a moderator hid it. Only those who may edit it can see it then. */
  hiddenReason: z.string().nullable(),
  isActive: z.boolean(),
  /** Among the viewer's favourites. */
  isFavourite: z.boolean(),
  chatCount: z.number(),
  createdAt: timestamp,
});
export type CharacterCard = z.input<typeof characterCard>;

/** A card in a list, with the variations of it that the viewer may see. */
export const listedCard = characterCard.extend({ variations: z.array(characterCard) });
export type ListedCard = z.input<typeof listedCard>;

export const characterProfile = characterCard.extend({ sheet: characterSheet });
export type CharacterProfile = z.input<typeof characterProfile>;

type CardSheet = Pick<CharacterSheet, 'tagline' | 'personality'>;
const notOnCards = sql.raw("'{greeting,appearance,preferences,background,speech,relationships}'::text[]");

/** Without what can be large, for lists. */
export const cardColumns = {
  id: characters.id,
  ownerId: characters.ownerId,
  parentId: characters.parentId,
  name: characters.name,
  age: characters.age,
  gender: characters.gender,
  locale: characters.locale,
  version: characters.version,
  tags: characters.tags,
  portraitHash: characters.portraitHash,
  sourceNovel: characters.sourceNovel,
  isPublic: characters.isPublic,
  isSharedByLink: characters.isSharedByLink,
  isActive: characters.isActive,
  hiddenReason: characters.hiddenReason,
  hiddenSections: characters.hiddenSections,
  chatCount: characters.chatCount,
  popularity: characters.popularity,
  createdAt: characters.createdAt,
  story: characters.story,
  sheet: sql<CardSheet>`${characters.sheet} - ${notOnCards}`,
};
export type CardRow = Pick<Character, Exclude<keyof typeof cardColumns, 'sheet'>> & { sheet: CardSheet };

export function canEdit({ id, ownerId }: Pick<Character, 'id' | 'ownerId'>, viewer: User | null): boolean {
  return viewer !== null && id !== guideId && (ownerId === viewer.id || hasRole(viewer, 'admin'));
}

export function toCard(
  character: CardRow,
  ownerName: string | null,
  viewer: User | null,
  favouriteIds: string[] = [],
): CharacterCard {
  const { sourceNovel } = character;
  const sheet = sheetShownTo(viewer, character);
  const isMine = character.ownerId === viewer?.id;
  return {
    name: character.name,
    age: character.age,
    gender: character.gender,
    locale: character.locale,
    isPublic: character.isPublic,
    isActive: character.isActive,
    chatCount: character.chatCount,
    createdAt: character.createdAt,
    version: character.version,
    sourceNovel: isMine || sourceNovel?.isPublic ? sourceNovel : null,
    id: publicIdOf(character),
    isStory: character.story !== null,
    personality: sheet.personality.primary,
    tagline: sheet.tagline,
    traits: sheet.personality.traits,
    tags: character.tags,
    isSharedByLink: character.isSharedByLink,
    portrait: portraitOf(character),
    ownerName,
    hiddenReason: character.hiddenReason,
    isMine,
    canEdit: canEdit(character, viewer),
    isFavourite: favouriteIds.includes(character.id),
  };
}

/** A viewer meets the same random choices in a character's profile, its greeting and its prompt. */
export function occasionOf({ user, clock, config, locale }: ViewerContext, { id }: { id: string }): Occasion {
  return { seed: `${user?.id}:${id}`, time: { now: clock.now(), timeZone: config.timeZone, locale } };
}
