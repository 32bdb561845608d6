import { eq, inArray } from 'drizzle-orm';
import { characters } from '#db/schema/characters/characters.ts';
import type { groupMembers } from '#db/schema/chat/chat.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { blankSheet, type CharacterSheet } from '#domain/characters/sheet.ts';
import { plainStyle } from '#domain/characters/vocabulary.ts';
import { openCastOf, type OpenMember } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { Partner } from './partner.ts';

function sheetOf(persona: OpenMember | undefined): CharacterSheet {
  const blank = blankSheet();
  if (!persona) return blank;
  return {
    ...blank,
    background: { ...blank.background, story: persona.description },
    personality: { ...blank.personality, description: persona.personality },
    speech: { ...blank.speech, style: persona.speech },
  };
}

/** A novel's cast as readers meet it: what the author approved, and no word or id of the characters. One that was closed is `unavailable`. */
export async function findPersonas(
  ctx: UserContext,
  novelId: string,
  members: Pick<typeof groupMembers.$inferSelect, 'characterId' | 'alias' | 'personaId'>[],
): Promise<Partner[]> {
  const ids = members.map(({ characterId }) => characterId);
  const [open, rows] = await Promise.all([
    openCastOf(ctx, novelId),
    ctx.db
      .select({ id: characters.id, age: characters.age, gender: characters.gender, locale: novels.locale })
      .from(characters)
      .innerJoin(novels, eq(novels.id, novelId))
      .where(inArray(characters.id, ids)),
  ]);
  return members.flatMap(({ characterId, alias, personaId }): Partner[] => {
    const row = rows.find(({ id }) => id === characterId);
    if (!row || !personaId) return [];
    const persona = open.find(({ id }) => id === characterId);
    return [
      {
        character: {
          ...row,
          id: personaId,
          name: alias ?? '',
          sheet: sheetOf(persona),
          ownerId: null,
          sourceNovel: null,
          replyStyle: plainStyle,
          secret: '',
          story: null,
          hiddenSections: [],
        },
        portrait: persona?.portrait ?? null,
        expressions: {},
        conversation: null,
        access: persona ? 'open' : 'unavailable',
      },
    ];
  });
}
