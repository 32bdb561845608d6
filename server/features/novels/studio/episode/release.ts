import { and, asc, eq, inArray, isNull, lte, sql } from 'drizzle-orm';
import { episodeImages, episodes, episodeTexts, novels } from '#db/schema/novels/novels.ts';
import { episodeDrafts } from '#db/schema/novels/studio.ts';
import { imageHashes, trimDocument } from '#domain/novels/draft.ts';
import { second } from '#domain/time.ts';
import type { Services } from '#server/platform/context.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { inNovel } from '../access.ts';
import { episodesChanged, type EpisodesChange } from '../topics.ts';
import { summaryOf } from './add.ts';
import { labelEpisodes } from './labels.ts';
import { inList, renumber } from './order.ts';
import type { Draft } from './read.ts';

// These steps belong inside `inNovel`.

/** Makes these drafts the texts that readers get. */
export async function freeze({ db, clock }: Services, drafts: (Draft & { price: number })[]): Promise<void> {
  const ids = drafts.map(({ episodeId }) => episodeId);
  const texts = drafts.map((draft) => ({ ...draft, document: trimDocument(draft.document) }));
  const { episodeId, document, authorNote } = episodeDrafts;
  await db
    .insert(episodeTexts)
    .select(db.select({ episodeId, document, authorNote }).from(episodeDrafts).where(inArray(episodeId, ids)))
    .onConflictDoUpdate({
      target: episodeTexts.episodeId,
      set: { document: sql`excluded.document`, authorNote: sql`excluded.author_note` },
    });

  // The database copies the texts by itself, and is sent only those that lose a blank line.
  for (const text of texts.filter((trimmed, at) => trimmed.document.length !== drafts[at]?.document.length))
    await db
      .update(episodeTexts)
      .set({ document: text.document })
      .where(eq(episodeTexts.episodeId, text.episodeId));

  const images = texts.flatMap((text) =>
    imageHashes(text.document).map((hash) => ({ episodeId: text.episodeId, hash })),
  );
  await db.delete(episodeImages).where(inArray(episodeImages.episodeId, ids));
  if (images.length > 0) await db.insert(episodeImages).values(images);

  const summaries = texts.map((text) => {
    const { title, charactersWithSpaces, charactersWithoutSpaces } = summaryOf(text);
    return sql`(${text.episodeId}::uuid, ${title}, ${charactersWithSpaces}::int, ${charactersWithoutSpaces}::int, ${text.price}::int, ${text.isAiAssisted}::boolean)`;
  });
  await db
    .update(episodes)
    .set({
      title: sql`frozen.title`,
      charactersWithSpaces: sql`frozen.with_spaces`,
      charactersWithoutSpaces: sql`frozen.without_spaces`,
      price: sql`frozen.price`,
      isAiAssisted: sql`${episodes.isAiAssisted} or frozen.is_ai_assisted`,
      updatedAt: clock.now(),
    })
    .from(
      sql`(values ${sql.join(summaries, sql`, `)}) as frozen (id, title, with_spaces, without_spaces, price, is_ai_assisted)`,
    )
    .where(sql`${episodes.id} = frozen.id`);
  await db
    .update(episodeDrafts)
    .set({ publishedVersion: episodeDrafts.version })
    .where(inArray(episodeDrafts.episodeId, ids));
}

/** The last step of publishing, or of replacing a published text. A novel is labelled once any of its episodes is. */
export async function finishPublishing(services: Services, news: EpisodesChange): Promise<void> {
  const { db } = services;
  await labelEpisodes(services, news.novelId);
  if (await db.$count(episodes, and(inArray(episodes.id, news.episodeIds), episodes.isAiAssisted)))
    await db.update(novels).set({ isAiAssisted: true }).where(eq(novels.id, news.novelId));
  await episodesChanged.announce(services, news);
}

/** Numbers frozen episodes after the last published one, in the order given, and opens them to readers. */
export async function release(services: Services, novelId: string, ids: string[]): Promise<void> {
  const { db, clock } = services;
  const now = clock.now();
  const before = await db.$count(episodes, inList(novelId, 'published'));
  await db
    .update(episodes)
    .set({
      status: 'published',
      number: sql`${before} + array_position(string_to_array(${ids.join()}, ',')::uuid[], ${episodes.id})`,
      scheduledAt: null,
      publishedAt: now,
    })
    .where(inArray(episodes.id, ids));
  await renumber(services, novelId, 'waiting');
  await db
    .update(novels)
    .set({
      episodeCount: before + ids.length,
      firstPublishedAt: sql`coalesce(${novels.firstPublishedAt}, ${now.toISOString()})`,
      lastPublishedAt: now,
    })
    .where(eq(novels.id, novelId));
  await finishPublishing(services, { novelId, episodeIds: ids, change: 'published' });
}

export const releaseScheduled: Schedule = {
  name: 'release-scheduled-episodes',
  everyMs: 10 * second,
  async run(services) {
    const { db, clock } = services;
    const isDue = and(
      sql`${episodes.status} = 'scheduled'`,
      lte(episodes.scheduledAt, clock.now()),
      isNull(episodes.deletedAt),
    );
    const serials = await db
      .selectDistinct({ id: novels.id })
      .from(episodes)
      .innerJoin(novels, eq(novels.id, episodes.novelId))
      .where(and(isDue, isNull(novels.deletedAt)));
    for (const { id } of serials) {
      await inNovel(services, id, async () => {
        const due = await db
          .select({ id: episodes.id })
          .from(episodes)
          .where(and(isDue, eq(episodes.novelId, id)))
          .orderBy(asc(episodes.scheduledAt), asc(episodes.number));
        if (due.length > 0)
          await release(
            services,
            id,
            due.map((episode) => episode.id),
          );
      });
    }
  },
};
