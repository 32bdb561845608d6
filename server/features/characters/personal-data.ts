import { eq, inArray, sql, type SQLWrapper } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { castMembers, castRelationships } from '#db/schema/characters/cast.ts';
import {
  characterImages,
  characterProposals,
  characters,
  characterTranslations,
  characterVisitors,
  stagedCards,
} from '#db/schema/characters/characters.ts';
import { conversations, groupMembers } from '#db/schema/chat/chat.ts';
import { returnPortraits } from '#server/features/accounts/index.ts';
import { ownNovelIds } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { PersonalData } from '#server/platform/feature.ts';
import { blankSheet } from './blank-sheet.ts';
import { marksData } from './marks.ts';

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

const charactersData: PersonalData = {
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
    await returnPortraits(ctx, ownIds(ctx));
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
        introduction: '',
        secret: '',
        story: null,
        tags: [],
        brief: null,
        sourceNovel: null,
        portraitHash: null,
        expressions: {},
        searchTerms: '',
        hiddenReason: null,
        isPublic: false,
        isSharedByLink: false,
        isActive: false,
        deletedAt: clock.now(),
      })
      .where(eq(characters.ownerId, user.id));
  },
};

const cardsData: PersonalData = {
  async *export({ db, user }) {
    const own = eq(stagedCards.userId, user.id);
    yield { path: 'characters/staged-cards.json', rows: eachRow(db, stagedCards, own) };
    for (const { hash } of await db
      .selectDistinct({ hash: stagedCards.imageHash })
      .from(stagedCards)
      .where(own))
      if (hash) yield { path: `characters/staged-cards/${hash}.webp`, imageHash: hash };
    const assets = await db
      .select({ hash: stagedCards.assetsHash })
      .from(stagedCards)
      .where(own)
      .union(
        db.select({ hash: characters.assetsHash }).from(characters).where(eq(characters.ownerId, user.id)),
      );
    for (const { hash } of assets)
      if (hash) yield { path: `characters/card-assets/${hash}.zip`, imageHash: hash };
  },

  async erase({ db, user }) {
    await db.delete(stagedCards).where(eq(stagedCards.userId, user.id));
  },
};

const castData: PersonalData = {
  async *export(ctx) {
    const { db } = ctx;
    yield {
      path: 'novels/cast.json',
      rows: await db
        .select()
        .from(castMembers)
        .where(inArray(castMembers.novelId, ownNovelIds(ctx))),
    };
    yield {
      path: 'novels/relationships.json',
      rows: await db
        .select()
        .from(castRelationships)
        .where(inArray(castRelationships.novelId, ownNovelIds(ctx))),
    };
  },
  async erase(ctx) {
    await ctx.db.delete(castMembers).where(inArray(castMembers.novelId, ownNovelIds(ctx)));
  },
};

export const personalData: PersonalData[] = [charactersData, marksData, cardsData, castData];
