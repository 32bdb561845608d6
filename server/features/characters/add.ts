import { characterImages, characters } from '#db/schema/characters/characters.ts';
import { replaceSections } from '#domain/characters/sheet.ts';
import type { ImageOrigin } from '#domain/characters/vocabulary.ts';
import type { Services } from '#server/platform/context.ts';
import { searchTermsOf } from './catalogue/search-terms.ts';

type NewCharacter = Omit<
  typeof characters.$inferInsert,
  'searchTerms' | 'portraitHash' | 'createdAt' | 'updatedAt'
> & {
  createdAt?: Date;
};

export interface Picture {
  hash: string;
  prompt: string;
  origin: ImageOrigin;
}

/** The one way in for a character, so that each can be searched for and its portrait fetched. Returns its id. */
export function addCharacter(
  { db, clock }: Services,
  character: NewCharacter,
  portrait: Picture | null,
): Promise<string> {
  const now = clock.now();
  const id = character.id ?? crypto.randomUUID();
  return db.transaction(async () => {
    await db.insert(characters).values({
      ...character,
      id,
      portraitHash: portrait?.hash,
      searchTerms: searchTermsOf({
        ...character,
        sheet: replaceSections(character.sheet, character.hiddenSections ?? []),
      }),
      createdAt: character.createdAt ?? now,
      updatedAt: now,
    });
    if (portrait)
      await db
        .insert(characterImages)
        .values({ ...portrait, characterId: id, appliedAt: now, createdAt: now });
    return id;
  });
}
