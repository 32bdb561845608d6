import { and, asc, eq, gt, not, sql, type SQL } from 'drizzle-orm';
import { users } from '#db/schema/accounts/accounts.ts';
import { follows } from '#db/schema/accounts/ties.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { debuts } from '#db/schema/community/new-work.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { isAmong, lock, only } from '#db/sql.ts';
import { characterPath, workPath } from '#domain/community/paths.ts';
import { novelPath } from '#domain/novels/reading/paths.ts';
import { after, hour, minute } from '#domain/time.ts';
import { notMutedBy } from '#server/features/accounts/index.ts';
import { notifyInBatches, type Notice } from '#server/features/base/index.ts';
import { characterPublished, isPublic } from '#server/features/characters/index.ts';
import { creditedAuthorId, episodesChanged, isListed } from '#server/features/novels/index.ts';
import type { Services } from '#server/platform/context.ts';
import type { Job } from '#server/platform/queue.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { mayReadAdultNovels } from './hearers.ts';

interface News {
  creatorId: string;
  workIds: string[];
}

interface Work {
  title: string;
  url: string;
  isAdult: boolean;
}

async function stillListed({ db }: Services, { creatorId, workIds }: News): Promise<Work[]> {
  const ids = sql`${workIds.join(' ')}`;
  const cast = await db
    .select({ id: characters.id, title: characters.name })
    .from(characters)
    .where(and(isAmong(characters.id, ids), isPublic));
  const serials = await db
    .select({ id: novels.id, title: novels.title, ageRating: novels.ageRating })
    .from(novels)
    .where(and(isAmong(novels.id, ids), isListed, eq(creditedAuthorId, creatorId)));
  return [
    ...cast.map(({ id, title }) => ({ title, url: characterPath(id), isAdult: false })),
    ...serials.map(({ id, title, ageRating }) => ({
      title,
      url: novelPath(id),
      isAdult: ageRating === 'adult',
    })),
  ];
}

export const tellOfNewWork: Job<News> = {
  name: 'tell-of-new-work',
  retries: 5,
  async run(services, news) {
    const { db } = services;
    const { creatorId, workIds } = news;
    const creator = only(await db.select().from(users).where(eq(users.id, creatorId)));

    /** A notice of several works names none, so hiding one of them leaves nothing to take back. */
    async function tell(works: Work[], audience?: SQL): Promise<void> {
      const [work, another] = works;
      if (!work) return;
      const { displayName, username } = creator;
      const subject = String(workIds[0]);
      const notice: Notice = another
        ? {
            kind: 'newWorks',
            subject,
            params: { creator: displayName, total: works.length },
            url: workPath(username),
          }
        : { kind: 'newWork', subject, params: { creator: displayName, title: work.title }, url: work.url };
      await notifyInBatches(services, notice, async (afterId, limit) => {
        // A moderator may hide it while a crowd is still being told.
        if (!another && !(await stillListed(services, news)).some(({ url }) => url === work.url)) return [];
        return db
          .select({ id: users.id })
          .from(follows)
          .innerJoin(users, eq(users.id, follows.userId))
          .where(
            and(
              eq(follows.creatorId, creatorId),
              gt(follows.userId, afterId),
              gt(users.id, afterId),
              notMutedBy(users, follows.creatorId),
              audience,
            ),
          )
          .orderBy(asc(follows.userId))
          .limit(limit);
      });
    }

    const works = await stillListed(services, news);
    const forAll = works.filter(({ isAdult }) => !isAdult);
    if (forAll.length === works.length) return tell(works);
    await tell(works, mayReadAdultNovels(services));
    await tell(forAll, not(mayReadAdultNovels(services)));
  },
};

/** A debut waits while its work is not listed, and for an hour after its creator's last news. */
function isDue({ clock }: Services): SQL {
  return sql`(${debuts.isWaiting}
    and (exists (select from ${characters} where ${characters.id} = ${debuts.workId} and ${isPublic})
      or exists (select from ${novels}
        where ${novels.id} = ${debuts.workId} and ${isListed} and ${creditedAuthorId} = ${debuts.creatorId}))
    and not exists (select from debuts earlier where earlier.creator_id = ${debuts.creatorId}
      and earlier.told_at > ${after(clock.now(), -hour).toISOString()}::timestamptz))`;
}

function sendDue(services: Services, creatorId: string): Promise<void> {
  const { db, clock, queue } = services;
  return db.transaction(async () => {
    await lock(db, `debuts:${creatorId}`);
    const [follower] = await db.select().from(follows).where(eq(follows.creatorId, creatorId)).limit(1);
    const sent = await db
      .update(debuts)
      .set({ isWaiting: false, toldAt: follower ? clock.now() : null })
      .where(and(eq(debuts.creatorId, creatorId), isDue(services)))
      .returning();
    const workIds = sent.map(({ workId }) => workId);
    if (follower && workIds.length > 0) await queue.enqueue(tellOfNewWork, { creatorId, workIds }, creatorId);
  });
}

async function noteDebut(services: Services, workId: string, creatorId?: string | null): Promise<void> {
  if (!creatorId) return;
  await services.db
    .insert(debuts)
    .values({ workId, creatorId, listedAt: services.clock.now() })
    .onConflictDoNothing();
  await sendDue(services, creatorId);
}

export const onCharacterListed = characterPublished.listener((services, { characterId, ownerId }) =>
  noteDebut(services, characterId, ownerId),
);

export const onFirstEpisode = episodesChanged.listener(async (services, { novelId, change }) => {
  if (change !== 'published') return;
  const [novel] = await services.db
    .select({ authorId: creditedAuthorId })
    .from(novels)
    .where(and(eq(novels.id, novelId), eq(novels.firstPublishedAt, novels.lastPublishedAt)));
  await noteDebut(services, novelId, novel?.authorId);
});

export const sendGatheredWork: Schedule = {
  name: 'send-gathered-work',
  everyMs: minute,
  async run(services) {
    const due = await services.db
      .selectDistinct({ id: debuts.creatorId })
      .from(debuts)
      .where(isDue(services));
    for (const { id } of due) await sendDue(services, id);
  },
};
