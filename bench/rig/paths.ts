import { and, desc, eq } from 'drizzle-orm';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { episodePath, novelPath } from '#domain/novels/reading/paths.ts';
import type { Site } from './site.ts';

export type Paths = Record<'Catalogue' | 'Search' | 'Novel page' | 'Reader', string[]>;

/** Where the baseline serves a Remix page with nothing on it. */
export const emptyPath = '/empty';

// A given name, a word of a title, a personality and a tag.
const queries = ['서윤', '마법사', '츤데레', '회귀'];

/** A few addresses of each kind. The novels are the most read of those with 100 episodes. */
export async function pathsOf({ services: { db } }: Site): Promise<Paths> {
  const serials = await db
    .select({ novelId: novels.id, episodeId: episodes.id })
    .from(novels)
    .innerJoin(episodes, and(eq(episodes.novelId, novels.id), eq(episodes.number, 2)))
    .where(eq(novels.episodeCount, 100))
    .orderBy(desc(novels.viewCount))
    .limit(4);
  return {
    Catalogue: ['/characters', '/characters?sort=popular'],
    Search: queries.map((query) => `/search?q=${encodeURIComponent(query)}`),
    'Novel page': serials.map(({ novelId }) => novelPath(novelId)),
    Reader: serials.map(({ novelId, episodeId }) => episodePath(novelId, episodeId)),
  };
}
