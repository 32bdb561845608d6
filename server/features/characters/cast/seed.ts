import { eq } from 'drizzle-orm';
import { castMembers } from '#db/schema/characters/cast.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { lock } from '#db/sql.ts';
import { creationInput } from '#domain/characters/creation.ts';
import type { Gender } from '#domain/characters/vocabulary.ts';
import type { Persona } from '#domain/novels/cast.ts';
import type { Services } from '#server/platform/context.ts';
import { addCharacter } from '../add.ts';
import { outlineOf } from '../creation/temporary.ts';

export type ShippedMember = Persona & { age: number; gender: Gender };

/** Gives a serial of the site's own its cast, once. Call it in a transaction. */
export async function seedCast(services: Services, slug: string, members: ShippedMember[]): Promise<void> {
  const { db } = services;
  // Instances that start together take turns.
  await lock(db, 'seed-casts');
  const [novel] = await db.select().from(novels).where(eq(novels.slug, slug));
  if (!novel || novel.deletedAt || (await db.$count(castMembers, eq(castMembers.novelId, novel.id))) > 0)
    return;
  const { id, title, locale } = novel;
  for (const [position, { age, gender, ...persona }] of members.entries()) {
    const who = { name: persona.name, age, gender };
    const sheet = outlineOf(creationInput.parse({ ...who, personality: 'ISTJ' }));
    // Temporary, so that it lives in its serial alone.
    const standing = { sourceNovel: { id, title }, isTemporary: true, isActive: false };
    const characterId = await addCharacter(services, { ...who, ...standing, sheet, locale }, null);
    await db.insert(castMembers).values({ novelId: id, characterId, position, persona, isOpen: true });
  }
}
