import { asc, eq } from 'drizzle-orm';
import { castMembers } from '#db/schema/characters/cast.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { isMinor } from '#server/features/base/index.ts';
import type { Services } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';

export interface HeldMember {
  id: string;
  name: string;
  age: number;
  portraitHash: string | null;
  position: number;
}

/** Holds their rows until the open transaction ends, so that no age is lowered after it was checked. */
export function holdMembers({ db }: Services, novelId: string): Promise<HeldMember[]> {
  const { name, age, portraitHash } = characters;
  return db
    .select({ id: characters.id, name, age, portraitHash, position: castMembers.position })
    .from(castMembers)
    .innerJoin(characters, eq(characters.id, castMembers.characterId))
    .where(eq(castMembers.novelId, novelId))
    .orderBy(asc(castMembers.position))
    .for('share', { of: characters });
}

export function assertNoMinors(members: { name: string; age: number }[], field?: string): void {
  const names = members.filter(({ age }) => isMinor(age)).map(({ name }) => name);
  if (names.length > 0)
    throw new AppError('cast.minorInAdult', { status: 409, field, params: { names: names.join(', ') } });
}
