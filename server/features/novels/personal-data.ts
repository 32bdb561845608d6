import { and, eq, inArray, not, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { episodeImages, episodeTexts, episodes, novels } from '#db/schema/novels.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { PersonalData } from '#server/platform/feature.ts';
import { recountReactions } from './reactions.ts';
import { hasNoBuyers, isBought } from './policy.ts';

export function ownNovelIds({ db, user }: UserContext): SQLWrapper {
  return db.select({ id: novels.id }).from(novels).where(eq(novels.authorId, user.id));
}

export function ownEpisodeIds(ctx: UserContext, condition?: SQL): SQLWrapper {
  return ctx.db
    .select({ id: episodes.id })
    .from(episodes)
    .where(and(inArray(episodes.novelId, ownNovelIds(ctx)), condition));
}

/** What was hidden stays so, without the words that staff wrote to its author. */
const blanked = ({ hiddenReason }: typeof novels | typeof episodes): SQL => sql`left(${hiddenReason}, 0)`;

export const personalData: PersonalData = {
  async *export(ctx) {
    const { db, user } = ctx;
    const own = eq(novels.authorId, user.id);
    yield { path: 'novels/novels.json', rows: eachRow(db, novels, own, { omit: ['searchTerms'] }) };
    yield {
      path: 'novels/episodes.json',
      rows: eachRow(db, episodes, inArray(episodes.novelId, ownNovelIds(ctx))),
    };
    yield {
      path: 'novels/published-texts.json',
      rows: eachRow(db, episodeTexts, inArray(episodeTexts.episodeId, ownEpisodeIds(ctx))),
    };
    for (const { hash } of await db.selectDistinct({ hash: novels.coverHash }).from(novels).where(own))
      if (hash) yield { path: `novels/pictures/${hash}.webp`, imageHash: hash };
  },

  /** Buyers keep their episodes, under the novel's title and cover. Everything else is blanked. */
  async erase(ctx) {
    const { db, user, clock } = ctx;
    const deletedAt = clock.now();
    const own = eq(novels.authorId, user.id);
    // First, since it waits for purchases that are under way and stops any more.
    await db
      .update(novels)
      .set({
        deletedAt,
        episodeCount: 0,
        description: '',
        tags: [],
        searchTerms: '',
        hiddenReason: blanked(novels),
      })
      .where(own);

    for (const table of [episodeTexts, episodeImages])
      await db.delete(table).where(inArray(table.episodeId, ownEpisodeIds(ctx, not(isBought))));
    await db
      .update(episodeTexts)
      .set({ authorNote: '' })
      .where(inArray(episodeTexts.episodeId, ownEpisodeIds(ctx)));
    await db
      .update(episodes)
      .set({
        deletedAt,
        title: sql`case when ${isBought} then ${episodes.title} else '' end`,
        label: sql`case when ${isBought} then ${episodes.label} else ${episodes.number}::text end`,
        subtitle: sql`case when ${isBought} then ${episodes.subtitle} else '' end`,
        hiddenReason: blanked(episodes),
      })
      .where(inArray(episodes.novelId, ownNovelIds(ctx)));
    await recountReactions(ctx, own);
    await db
      .update(novels)
      .set({ title: '', coverHash: null })
      .where(and(own, hasNoBuyers(db)));
  },
};
