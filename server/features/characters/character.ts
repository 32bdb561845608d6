import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { characters } from '#db/schema/characters/characters.ts';
import { imagePath } from '#domain/base/images.ts';
import { guideAlias } from '#domain/characters/vocabulary.ts';
import type { Locale } from '#domain/locale.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { guideCharacter } from './guide.ts';
import { visibleTo } from './policy.ts';

export type Character = typeof characters.$inferSelect;

export const guideId = '00000000-0000-4000-8000-000000000001';

/** A character's id as input. What is no id names no character, as an unknown one does. */
export const characterId = z
  .string()
  .max(100)
  .transform((id) =>
    id === guideAlias
      ? guideId
      : z.uuid().safeParse(id).success
        ? id.toLowerCase()
        : '00000000-0000-0000-0000-000000000000',
  );

export const byId = z.object({ id: characterId });

/** The id that callers know it by. */
export function publicIdOf({ id }: Pick<Character, 'id'>): string {
  return id === guideId ? guideAlias : id;
}

export function portraitOf({ portraitHash }: Pick<Character, 'portraitHash'>): string | null {
  return imagePath('characters', portraitHash);
}

/** The guide speaks the reader's language. Everyone else stays as written. */
export function localised(character: Character, locale: Locale): Character {
  return character.id === guideId ? { ...character, ...guideCharacter(locale), locale } : character;
}

export async function findVisibleCharacter(
  { db, user, locale }: ViewerContext,
  id: string,
): Promise<Character> {
  const [character] = await db
    .select()
    .from(characters)
    .where(and(eq(characters.id, id), visibleTo(user)));
  if (!character) throw new AppError('characters.notFound', { status: 404 });
  return localised(character, locale);
}
