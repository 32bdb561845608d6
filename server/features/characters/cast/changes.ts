import { and, eq, or } from 'drizzle-orm';
import { castMembers, castRelationships } from '#db/schema/characters/cast.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { only } from '#db/sql.ts';
import type { Removal } from '#domain/failure.ts';
import { fieldsForMinor, isRelationshipAllowed, withoutUnfit } from '#server/features/base/index.ts';
import { episodesChanged, novelChanged } from '#server/features/novels/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { translator } from '#server/platform/i18n.ts';
import { dropSuggestions, sourceLabelOf } from '../creation/temporary.ts';
import { comesFrom } from '../policy.ts';
import { isMember } from './members.ts';
import { isBetween } from './relationships.ts';

/** Refused while it is in an adult-rated novel. Elsewhere its personas and relationships lose their romance, which is returned. */
export async function fitRolesToMinor({ db, locale }: UserContext, characterId: string): Promise<Removal[]> {
  const removals: Removal[] = [];
  const roles = await db
    .select({
      novelId: novels.id,
      title: novels.title,
      ageRating: novels.ageRating,
      persona: castMembers.persona,
    })
    .from(castMembers)
    .innerJoin(novels, eq(novels.id, castMembers.novelId))
    .where(eq(castMembers.characterId, characterId))
    .orderBy(novels.id);
  const adult = roles.find(({ ageRating }) => ageRating === 'adult');
  if (adult)
    throw new AppError('cast.inAdultNovel', { status: 409, field: 'age', params: { title: adult.title } });

  const { age, name } = only(await db.select().from(characters).where(eq(characters.id, characterId)));
  const { fromId, toId } = castRelationships;
  const t = translator(locale);
  for (const { novelId, title, persona } of roles) {
    const report = (part: 'persona' | 'relationships', text: string): void =>
      void removals.push({
        field: `cast.${novelId}.${part}`,
        label: t(`cast:removals.${part}`, { title }),
        text,
      });
    if (persona) {
      const safe = fieldsForMinor(persona, Object.keys(persona), (_field, text) => report('persona', text));
      // With nothing left of the approved name, readers must not meet it under its private one.
      const change = safe.name ? { persona: safe } : { persona: { ...safe, name }, isOpen: false };
      await db.update(castMembers).set(change).where(isMember({ novelId, characterId }));
    }
    const ties = await db
      .select()
      .from(castRelationships)
      .where(and(eq(castRelationships.novelId, novelId), or(eq(fromId, characterId), eq(toId, characterId))))
      .orderBy(fromId, toId);
    for (const tie of ties) {
      const { label } = tie;
      if (isRelationshipAllowed([age], { label, description: '' })) {
        const description = withoutUnfit(
          tie.description,
          (text) => report('relationships', text),
          (sentence) => !isRelationshipAllowed([age], { label, description: sentence }),
        );
        await db.update(castRelationships).set({ description }).where(isBetween(novelId, tie));
      } else {
        report('relationships', [label, tie.description].filter(Boolean).join(': '));
        await db.delete(castRelationships).where(isBetween(novelId, tie));
      }
    }
  }
  return removals;
}

export async function leaveCasts({ db }: Services, characterId: string): Promise<void> {
  await db.delete(castMembers).where(eq(castMembers.characterId, characterId));
}

/** A deleted novel lets its cast go, and takes the suggestions that were never kept with it. */
async function disband(services: Services, novelId: string): Promise<void> {
  await services.db.delete(castMembers).where(eq(castMembers.novelId, novelId));
  await dropSuggestions(services, comesFrom(novelId));
}

async function relabel({ db }: Services, novelId: string): Promise<void> {
  const novel = only(await db.select().from(novels).where(eq(novels.id, novelId)));
  await db
    .update(characters)
    .set({ sourceNovel: sourceLabelOf(novel) })
    .where(comesFrom(novelId));
}

export const followNovels = novelChanged.listener((services, { novelId, change }) =>
  (change === 'deleted' ? disband : relabel)(services, novelId),
);

export const followPublishing = episodesChanged.listener(async (services, { novelId, change }) => {
  if (change === 'published') await relabel(services, novelId);
});
