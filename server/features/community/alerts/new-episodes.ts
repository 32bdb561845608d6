import { and, asc, eq, gt, inArray, sql } from 'drizzle-orm';
import { users } from '#db/schema/accounts/accounts.ts';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { novelFavorites } from '#db/schema/novels/reading.ts';
import { episodePath } from '#domain/novels/reading/paths.ts';
import { hour } from '#domain/time.ts';
import { notMutedBy } from '#server/features/accounts/index.ts';
import { notifyInBatches } from '#server/features/base/index.ts';
import {
  creditedAuthorId,
  episodesChanged,
  isHidden,
  isListed,
  isPublished,
} from '#server/features/novels/index.ts';
import type { Job } from '#server/platform/queue.ts';
import { hasNoFreshNotice, mayReadAdultNovels } from './hearers.ts';

/** Episodes that were published together make one notice. */
export const tellFollowers: Job<{ episodeIds: string[] }> = {
  name: 'tell-followers',
  retries: 5,
  async run(services, { episodeIds }) {
    const { db } = services;
    const out = await db
      .select({
        episode: { id: episodes.id, label: episodes.label, subtitle: episodes.subtitle },
        novel: {
          id: novels.id,
          title: novels.title,
          ageRating: novels.ageRating,
          authorId: creditedAuthorId,
        },
      })
      .from(episodes)
      .innerJoin(novels, eq(novels.id, episodes.novelId))
      .where(and(inArray(episodes.id, episodeIds), isPublished, isListed, sql`not ${isHidden}`))
      .orderBy(asc(episodes.number));
    if (!out[0]) return;
    const { episode, novel } = out[0];
    await notifyInBatches(
      services,
      {
        kind: out.length > 1 ? 'newEpisodes' : 'newEpisode',
        subject: `${novel.id}:${episode.id}`,
        params: { novel: novel.title, label: episode.label, subtitle: episode.subtitle, total: out.length },
        url: episodePath(novel.id, episode.id),
      },
      (afterId, limit) =>
        db
          .select({ id: users.id })
          .from(novelFavorites)
          .innerJoin(users, eq(users.id, novelFavorites.userId))
          .where(
            and(
              eq(novelFavorites.novelId, novel.id),
              gt(novelFavorites.userId, afterId),
              gt(users.id, afterId),
              novel.ageRating === 'adult' ? mayReadAdultNovels(services) : undefined,
              notMutedBy(users, sql`${novel.authorId}::uuid`),
              hasNoFreshNotice(services, `${novel.id}:`, hour),
            ),
          )
          .orderBy(asc(novelFavorites.userId))
          .limit(limit),
    );
  },
};

export const onPublishing = episodesChanged.listener(
  async ({ db, queue }, { novelId, episodeIds, change }) => {
    if (change !== 'published') return;
    const isFollowed = await db.$count(novels, and(eq(novels.id, novelId), gt(novels.favoriteCount, 0)));
    if (isFollowed) await queue.enqueue(tellFollowers, { episodeIds });
  },
);
