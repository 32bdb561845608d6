import { eq, inArray, sql, type SQLWrapper } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import {
  characterImages,
  characterProposals,
  characterTranslations,
  characterVisitors,
  characters,
} from '#db/schema/characters.ts';
import { conversations, groupMembers } from '#db/schema/chat.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { PersonalData } from '#server/platform/feature.ts';
import { blankSheet } from './blank-sheet.ts';

function ownIds({ db, user }: UserContext): SQLWrapper {
  return db.select({ id: characters.id }).from(characters).where(eq(characters.ownerId, user.id));
}

async function forgetVisits({ db, user }: UserContext): Promise<void> {
  const visited = await db.delete(characterVisitors).where(eq(characterVisitors.userId, user.id)).returning();
  await db
    .update(characters)
    .set({ popularity: sql`${characters.popularity} - 1` })
    .where(
      inArray(
        characters.id,
        visited.map((visit) => visit.characterId),
      ),
    );
}

export const personalData: PersonalData = {
  async *export(ctx) {
    const { db, user } = ctx;
    const ownImages = inArray(characterImages.characterId, ownIds(ctx));
    yield {
      path: 'characters/characters.json',
      rows: eachRow(db, characters, eq(characters.ownerId, user.id), { omit: ['searchTerms'] }),
    };
    yield { path: 'characters/pictures.json', rows: eachRow(db, characterImages, ownImages) };
    yield {
      path: 'characters/visited.json',
      rows: eachRow(db, characterVisitors, eq(characterVisitors.userId, user.id)),
    };
    for (const { hash } of await db
      .selectDistinct({ hash: characterImages.hash })
      .from(characterImages)
      .where(ownImages))
      yield { path: `characters/pictures/${hash}.webp`, imageHash: hash };
  },

  /** A character that someone else has chatted with keeps its name, so that their chat still reads. */
  async erase(ctx) {
    const { db, user, clock } = ctx;
    await forgetVisits(ctx);
    for (const table of [characterProposals, characterTranslations, characterImages])
      await db.delete(table).where(inArray(table.characterId, ownIds(ctx)));
    const isMet = sql`${characters.id} in (
      select ${conversations.characterId} from ${conversations} where ${conversations.userId} <> ${user.id}
      union all select ${groupMembers.characterId} from ${groupMembers})`;
    await db
      .update(characters)
      .set({
        name: sql`case when ${isMet} then ${characters.name} else '' end`,
        sheet: blankSheet,
        card: null,
        assetsHash: null,
        brief: null,
        sourceNovel: null,
        portraitHash: null,
        searchTerms: '',
        hiddenReason: null,
        isPublic: false,
        isActive: false,
        isFavourite: false,
        deletedAt: clock.now(),
      })
      .where(eq(characters.ownerId, user.id));
  },
};
