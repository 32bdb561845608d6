import { z } from 'zod';
import { characterSheet, personalitySection } from '#domain/characters/sheet.ts';
import { genders } from '#domain/characters/vocabulary.ts';
import { locales } from '#domain/locale.ts';
import { timestamp } from '#domain/schemas.ts';
import type { User } from '#server/platform/context.ts';
import { portraitOf, publicIdOf, type Character } from './character.ts';

export const characterCard = z.object({
  id: z.string(),
  name: z.string(),
  age: z.number(),
  gender: z.enum(genders),
  personality: personalitySection.shape.primary,
  tagline: z.string(),
  traits: z.array(z.string()),
  /** The language of its texts. */
  locale: z.enum(locales),
  /** Add `/<width>.webp` to fetch it. */
  portrait: z.string().nullable(),
  /** Null for the characters that ship with the site. */
  ownerName: z.string().nullable(),
  isMine: z.boolean(),
  isPublic: z.boolean(),
  isActive: z.boolean(),
  chatCount: z.number(),
  createdAt: timestamp,
});
export type CharacterCard = z.input<typeof characterCard>;

export const characterProfile = characterCard.extend({ sheet: characterSheet });
export type CharacterProfile = z.input<typeof characterProfile>;

export function toCard(character: Character, ownerName: string | null, viewer: User | null): CharacterCard {
  const { name, age, gender, locale, isPublic, isActive, chatCount, createdAt, sheet } = character;
  return {
    ...{ name, age, gender, locale, isPublic, isActive, chatCount, createdAt, ownerName },
    id: publicIdOf(character),
    personality: sheet.personality.primary,
    tagline: sheet.tagline,
    traits: sheet.personality.traits,
    portrait: portraitOf(character),
    isMine: character.ownerId === viewer?.id,
  };
}
