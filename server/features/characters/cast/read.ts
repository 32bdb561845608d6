import { and, asc, eq } from 'drizzle-orm';
import { prepared, type Slots } from '#db/prepared.ts';
import { castMembers, castRelationships } from '#db/schema/characters/cast.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { imagePath } from '#domain/base/images.ts';
import { renderSheet, renderText } from '#domain/characters/cards/render.ts';
import type { Persona, Relationship } from '#domain/novels/cast.ts';
import type { Services } from '#server/platform/context.ts';
import type { Character } from '../character.ts';
import { isOnStage, isOpenToReaders } from '../policy.ts';

export type CastMember = Pick<Character, 'id' | 'name' | 'age' | 'gender' | 'portraitHash' | 'sheet'>;

export interface Cast {
  members: CastMember[];
  relationships: Relationship[];
}

export interface OpenMember extends Persona, Pick<Character, 'id' | 'age' | 'gender'> {
  /** Show a reader this, and never `id`. */
  personaId: string;
  /** Whoever can open the novel may fetch it, even when the character is private. */
  portrait: string | null;
}

/** In the order of the members that they join. Those of anyone else are left out. */
export async function relationshipsAmong(
  { db }: Services,
  novelId: string,
  members: { id: string }[],
): Promise<Relationship[]> {
  const { fromId, toId, label, description, isMutual } = castRelationships;
  const rows = await db
    .select({ fromId, toId, label, description, isMutual })
    .from(castRelationships)
    .where(eq(castRelationships.novelId, novelId));
  return members.flatMap((from) =>
    members.flatMap((to) => rows.filter((row) => row.fromId === from.id && row.toId === to.id)),
  );
}

/** The private sheets, for the author's own generations. The caller has checked whose novel it is. */
export async function castOf(services: Services, novelId: string): Promise<Cast> {
  const { id, name, age, gender, portraitHash, sheet } = characters;
  const rows = await services.db
    .select({ id, name, age, gender, portraitHash, sheet })
    .from(castMembers)
    .innerJoin(characters, eq(id, castMembers.characterId))
    .where(and(eq(castMembers.novelId, novelId), isOnStage))
    .orderBy(asc(castMembers.position));
  // A novel has no user for a card to speak of.
  const members = rows.map((row) => ({
    ...row,
    sheet: renderSheet(row.sheet, (text) =>
      renderText(text, { seed: row.id, char: row.name, user: 'someone' }),
    ),
  }));
  return { members, relationships: await relationshipsAmong(services, novelId, members) };
}

const readOpenCast = prepared((db, { novelId }: Slots<'novelId'>) => {
  const { id, age, gender } = characters;
  const { personaId, persona, personaPortraitHash: hash } = castMembers;
  return db
    .select({ id, age, gender, personaId, persona, hash })
    .from(castMembers)
    .innerJoin(characters, eq(id, castMembers.characterId))
    .where(and(eq(castMembers.novelId, novelId), isOpenToReaders))
    .orderBy(asc(castMembers.position));
});

/** The members that readers may talk to, with nothing from their sheets. The caller has checked access to the novel. */
export async function openCastOf({ db }: Services, novelId: string): Promise<OpenMember[]> {
  const rows = await readOpenCast(db, { novelId });
  return rows.flatMap(({ persona: approved, hash: portraitHash, ...member }) =>
    approved ? [{ ...member, ...approved, portrait: imagePath('cast', portraitHash) }] : [],
  );
}
