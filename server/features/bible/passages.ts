import { createHash, randomUUID } from 'node:crypto';
import { and, eq, inArray, isNull, max, not } from 'drizzle-orm';
import { bibleEpisodes, biblePassages } from '#db/schema/bible/bible.ts';
import { castMembers } from '#db/schema/characters/cast.ts';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { episodeDrafts } from '#db/schema/novels/studio.ts';
import { lock, only } from '#db/sql.ts';
import { passagesOf } from '#domain/bible/passages.ts';
import { minute } from '#domain/time.ts';
import { forgetItems, indexItems } from '#server/features/ai/index.ts';
import { isPublished } from '#server/features/novels/index.ts';
import type { Services } from '#server/platform/context.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { isIndexed, textOf, type StoryEpisode } from './episodes.ts';
import { placeOf } from './slots.ts';

export interface Indexed {
  novelId: string;
  episodeId: string;
  slot: number;
  text: string;
  digest: string;
}

export function lockBible({ db }: Services, novelId: string): Promise<void> {
  return lock(db, `bible:${novelId}`);
}

/** A transaction that holds the lock on one novel's bible. */
export function inBible<Result>(
  services: Services,
  novelId: string,
  work: () => Promise<Result>,
): Promise<Result> {
  return services.db.transaction(async () => {
    await lockBible(services, novelId);
    return work();
  });
}

async function nextSlot({ db }: Services, novelId: string): Promise<number> {
  const taken = db.select({ last: max(bibleEpisodes.slot) }).from(bibleEpisodes);
  return (only(await taken.where(eq(bibleEpisodes.novelId, novelId))).last ?? 0) + 1;
}

async function replacePassages(
  services: Services,
  { novelId, episodeId, slot, text }: Indexed,
): Promise<void> {
  const { db } = services;
  const old = await db
    .delete(biblePassages)
    .where(eq(biblePassages.episodeId, episodeId))
    .returning({ id: biblePassages.id });
  await forgetItems(
    services,
    novelId,
    old.map(({ id }) => id),
  );
  const rows = passagesOf(text).map((passage, position) => ({
    id: randomUUID(),
    episodeId,
    position,
    text: passage,
  }));
  if (rows.length === 0) return;
  await db.insert(biblePassages).values(rows);
  await indexItems(
    services,
    novelId,
    rows.map((row) => ({ ...row, speaker: '', ...placeOf('passages', slot, row.position) })),
  );
}

/** Brings an episode's passages up to its present text. No model is involved, so it is free. */
export function indexEpisode(services: Services, novelId: string, episodeId: string): Promise<Indexed> {
  const { db } = services;
  return inBible(services, novelId, async () => {
    const { text, version } = await textOf(services, episodeId);
    const digest = createHash('sha256').update(text).digest('base64url');
    const [known] = await db.select().from(bibleEpisodes).where(eq(bibleEpisodes.episodeId, episodeId));
    const indexed = {
      novelId,
      episodeId,
      slot: known?.slot ?? (await nextSlot(services, novelId)),
      text,
      digest,
    };
    await db
      .insert(bibleEpisodes)
      .values({ novelId, episodeId, slot: indexed.slot, version, digest })
      .onConflictDoUpdate({ target: bibleEpisodes.episodeId, set: { version, digest } });
    if (known?.digest !== digest) await replacePassages(services, indexed);
    return indexed;
  });
}

/** Lists some episodes, having first indexed the last `most` of them that needed it. */
export async function withIndex(
  services: Services,
  novelId: string,
  list: () => Promise<StoryEpisode[]>,
  most = Infinity,
): Promise<StoryEpisode[]> {
  const listed = await list();
  const behind = listed.filter((episode) => !episode.isIndexed).slice(-most);
  for (const { id } of behind) await indexEpisode(services, novelId, id);
  return behind.length > 0 ? list() : listed;
}

const episodesPerRun = 2000;

/** For novels with an open cast, since a reader cannot wait. Any other novel is indexed when its author's prompt first needs it. */
export const indexPublished: Schedule = {
  name: 'index-published-episodes',
  everyMs: 5 * minute,
  async run(services) {
    const withOpenCast = services.db
      .select({ id: castMembers.novelId })
      .from(castMembers)
      .where(eq(castMembers.isOpen, true));
    const behind = await services.db
      .select({ id: episodes.id, novelId: episodes.novelId })
      .from(episodes)
      .innerJoin(novels, eq(novels.id, episodes.novelId))
      .innerJoin(episodeDrafts, eq(episodeDrafts.episodeId, episodes.id))
      .leftJoin(bibleEpisodes, eq(bibleEpisodes.episodeId, episodes.id))
      .where(
        and(inArray(episodes.novelId, withOpenCast), isPublished, isNull(novels.deletedAt), not(isIndexed)),
      )
      .orderBy(episodes.novelId, episodes.number)
      .limit(episodesPerRun);
    for (const { id, novelId } of behind) {
      if (services.tasks.stopping.aborted) return;
      await indexEpisode(services, novelId, id);
    }
  },
};
