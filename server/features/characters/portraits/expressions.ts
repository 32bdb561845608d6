import { and, eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { characterImages, characters } from '#db/schema/characters/characters.ts';
import { imagePath } from '#domain/base/images.ts';
import { entriesOf, expressionNames, type Expressions } from '#domain/characters/expressions.ts';
import { id } from '#domain/schemas.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Picture } from '../add.ts';
import { changeCharacter, writeCharacter } from '../change.ts';
import { characterId, type Character } from '../character.ts';
import { deselect, logImage, roomOf } from './room.ts';

export const emotion = z.enum(expressionNames);

/** A picture of the dressing room, or null for none. */
export const expressionInput = z.object({ id: characterId, emotion, imageId: id.nullable() });

/** The path of each emotion's picture. */
export const expressionsView = z.partialRecord(emotion, z.string().nullable());

export function expressionsOf({
  expressions,
}: Pick<Character, 'expressions'>): z.input<typeof expressionsView> {
  return Object.fromEntries(
    entriesOf(expressions).map(([name, hash]) => [name, imagePath('characters', hash)]),
  );
}

/** Rows of the hashes that a character shows: its portrait's and its expressions'. */
export const shownHashes = sql`(select ${characters.portraitHash}
  union select value from jsonb_each_text(${characters.expressions}))`;

/** They are logged, but take no slot in the dressing room. The caller holds the character's row. */
export async function addExpressions(
  services: Services,
  characterId: string,
  pictures: Expressions<Picture>,
): Promise<void> {
  for (const [name, picture] of entriesOf(pictures)) {
    await deselect(services, [await logImage(services, characterId, picture)]);
    await services.db
      .update(characters)
      .set({
        expressions: sql`${characters.expressions} || jsonb_build_object(${name}::text, ${picture.hash}::text)`,
      })
      .where(eq(characters.id, characterId));
  }
}

export async function expressionPictures(
  { db }: Services,
  character: Character,
): Promise<Expressions<Picture>> {
  const { hash, prompt, origin } = characterImages;
  const pictures: Expressions<Picture> = {};
  for (const [name, shown] of entriesOf(character.expressions))
    [pictures[name]] = await db
      .select({ hash, prompt, origin })
      .from(characterImages)
      .where(and(eq(characterImages.characterId, character.id), eq(hash, shown)))
      .limit(1);
  return pictures;
}

async function hashInRoom(services: Services, characterId: string, imageId: string): Promise<string> {
  const image = (await roomOf(services, characterId)).find((candidate) => candidate.id === imageId);
  if (!image) throw new AppError('portraits.notInRoom', { status: 404 });
  return image.hash;
}

export function setExpression(ctx: UserContext, input: z.output<typeof expressionInput>): Promise<void> {
  return changeCharacter(ctx, { id: input.id, action: 'set-expression' }, async (character) => {
    const hash = input.imageId === null ? undefined : await hashInRoom(ctx, character.id, input.imageId);
    await writeCharacter(ctx, character, {
      expressions: { ...character.expressions, [input.emotion]: hash },
    });
  });
}
