import { and, asc, eq, isNull, sql, type SQL } from 'drizzle-orm';
import { bibleEpisodes } from '#db/schema/bible/bible.ts';
import { episodes, episodeTexts, novels } from '#db/schema/novels/novels.ts';
import { episodeDrafts } from '#db/schema/novels/studio.ts';
import { documentText, type EpisodeDocument } from '#domain/novels/document.ts';
import type { EpisodeName } from '#domain/novels/label.ts';
import type { Services } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';

/** An episode as the bible sees it. */
export interface StoryEpisode extends EpisodeName {
  id: string;
  /** Published episodes keep their numbers, and those that wait are counted on from there. */
  number: number;
  title: string;
  isPublished: boolean;
  isEmpty: boolean;
  characters: number;
  /** Null until it has been indexed. */
  slot: number | null;
  /** Its passages are those of its present text. */
  isIndexed: boolean;
  /** So are the model's entries. */
  isRead: boolean;
}

const isDraft = sql`${episodes.status} = 'draft'`;
const waits = sql`${episodes.status} <> 'published'`;

/** The bible follows the text that readers get, and the draft until there is one. */
const textVersion = sql<number>`case when ${isDraft} then ${episodeDrafts.version} else ${episodeDrafts.publishedVersion} end`;

/** For `episodes` joined to its draft and its row of `bible_episodes`. */
export const isIndexed = sql<boolean>`(${bibleEpisodes.version} = ${textVersion}) is true`;

/** In the order of the story. `condition` may refer to `episodes` and `novels`. */
export function storyEpisodes({ db }: Services, novelId: string, condition?: SQL): Promise<StoryEpisode[]> {
  return db
    .select({
      id: episodes.id,
      number: sql<number>`${episodes.number} + case when ${waits} then ${novels.episodeCount} else 0 end`,
      title: episodes.title,
      label: episodes.label,
      subtitle: episodes.subtitle,
      isPublished: sql<boolean>`not ${waits}`,
      isEmpty: sql<boolean>`${episodes.charactersWithoutSpaces} = 0`,
      characters: episodes.charactersWithSpaces,
      slot: bibleEpisodes.slot,
      isIndexed,
      isRead: sql<boolean>`(${isIndexed} and ${bibleEpisodes.readDigest} = ${bibleEpisodes.digest}) is true`,
    })
    .from(episodes)
    .innerJoin(novels, eq(novels.id, episodes.novelId))
    .innerJoin(episodeDrafts, eq(episodeDrafts.episodeId, episodes.id))
    .leftJoin(bibleEpisodes, eq(bibleEpisodes.episodeId, episodes.id))
    .where(and(eq(episodes.novelId, novelId), isNull(episodes.deletedAt), condition))
    .orderBy(waits, asc(episodes.number));
}

export function episodeIn(story: StoryEpisode[], episodeId: string): StoryEpisode {
  const episode = story.find(({ id }) => id === episodeId);
  if (!episode) throw new AppError('novels.episodeNotFound', { status: 404 });
  return episode;
}

export async function textOf(
  { db }: Services,
  episodeId: string,
): Promise<{ text: string; version: number }> {
  const document = sql<EpisodeDocument>`case when ${isDraft} then ${episodeDrafts.document} else ${episodeTexts.document} end`;
  const [found] = await db
    .select({ document: document.mapWith(episodeDrafts.document), version: textVersion })
    .from(episodes)
    .innerJoin(episodeDrafts, eq(episodeDrafts.episodeId, episodes.id))
    .leftJoin(episodeTexts, eq(episodeTexts.episodeId, episodes.id))
    .where(eq(episodes.id, episodeId));
  if (!found) throw new AppError('novels.episodeNotFound', { status: 404 });
  return { text: documentText(found.document).trim(), version: found.version };
}

/** One parameter, however many episodes there are. */
export function idArray(list: { id: string }[]): SQL {
  return sql`string_to_array(${list.map(({ id }) => id).join()}, ',')::uuid[]`;
}

/** The author may go on typing while the work waits. */
const grace = 1.1;

/** The work reads its text later than it was priced, so a short one could be swapped for a long one. */
export function assertPaidFor(characters: number, paidCharacters = Infinity): void {
  if (characters > paidCharacters * grace) throw new AppError('bible.grewSincePriced', { status: 409 });
}
