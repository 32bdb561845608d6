import { eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { characters } from '#db/schema/characters/characters.ts';
import { imagePath } from '#domain/base/images.ts';
import { entriesOf, expressionNames, type Expressions } from '#domain/characters/expressions.ts';
import { id } from '#domain/schemas.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import type { Picture } from '../add.ts';
import { changeCharacter, writeCharacter } from '../change.ts';
import { characterId, type Character } from '../character.ts';
import { deselect, findInRoom, loggedPicture, logImage, roomOf } from './room.ts';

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
  services: Services,
  character: Character,
): Promise<Expressions<Picture>> {
  const pictures: Expressions<Picture> = {};
  for (const [name, hash] of entriesOf(character.expressions))
    pictures[name] = await loggedPicture(services, character.id, hash);
  return pictures;
}

export function setExpression(ctx: UserContext, input: z.output<typeof expressionInput>): Promise<void> {
  return changeCharacter(ctx, { id: input.id, action: 'set-expression' }, async (character) => {
    const hash =
      input.imageId === null ? undefined : findInRoom(await roomOf(ctx, character.id), input.imageId).hash;
    await writeCharacter(ctx, character, {
      expressions: { ...character.expressions, [input.emotion]: hash },
    });
  });
}
