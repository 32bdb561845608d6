import { eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, type Slots } from '#db/prepared.ts';
import { similarWorks } from '#db/schema/community/discovery.ts';
import { discoveryRules, type WorkKind } from '#domain/community/discovery.ts';
import {
  findVisibleCharacter,
  publicCharactersAmong,
  type CharacterCard,
} from '#server/features/characters/index.ts';
import { findNovel, listedNovelsAmong, type NovelCard } from '#server/features/novels/index.ts';
import type { Services, ViewerContext } from '#server/platform/context.ts';
import { readSetting, writeSetting, type SiteSetting } from '#server/platform/site-settings.ts';
import {
  ask,
  daysAgo,
  inBatches,
  isOneOf,
  rankedBy,
  workColumns,
  type CountedWork,
  type Work,
} from './works.ts';

const shown = { characters: 5, novels: 6 };
const kept = 24;
/** What one run compares: the leaders, the newest, and the next stretch of a walk through all the works. */
const compared = { leaders: 100, newest: 100, walked: 1000 };
const offeredForLabel = 40;
const sampled = { members: 200, worksOfMember: 50 };

function walkOf(kind: WorkKind): SiteSetting<string> {
  return {
    key: `similar.${kind}.reached`,
    schema: z.guid(),
    initial: '00000000-0000-0000-0000-000000000000',
  };
}

interface Subject extends Work {
  /** The works that enough of its members also came to, each with the share of them who did. */
  shared: Record<string, number> | null;
}

function readSubjects(services: Services, kind: WorkKind, ids: string[]): Promise<Subject[]> {
  const isRecent = sql`at > ${daysAgo(services, 7)}`;
  return ask<Subject>(
    services,
    kind,
    sql`select ${workColumns}, (
        with audience as materialized (
          select user_id from visits where work_id = works.id and ${isRecent} limit ${sampled.members}
        )
        select json_object_agg(work_id, members::float8 / (select count(*) from audience)) from (
          select work_id, count(*) as members from audience, lateral (
            select work_id from visits where user_id = audience.user_id and work_id <> works.id and ${isRecent}
            limit ${sampled.worksOfMember}
          ) also
          group by 1 having count(*) >= ${discoveryRules.leastSharedMembers} order by 2 desc limit ${kept}
        ) common
      ) as shared
      from works where ${isOneOf(ids)}`,
  );
}

/** The share of labels in common, plus the share of members in common. Among equals, the better ranked leads. */
function matcher(ranked: CountedWork[]): (subject: Subject) => string[] {
  const known = new Map(ranked.map((work, place) => [work.id, { ...work, place }]));
  const offered = new Map<string, string[]>();
  for (const { id, labels } of ranked)
    for (const label of labels) {
      const ids = offered.get(label) ?? [];
      if (ids.length < offeredForLabel) offered.set(label, [...ids, id]);
    }
  return ({ family, labels, shared }) => {
    const ids = new Set([
      ...Object.keys(shared ?? {}),
      ...labels.flatMap((label) => offered.get(label) ?? []),
    ]);
    return [...ids]
      .flatMap((id) => {
        const other = known.get(id);
        if (!other || other.family === family) return [];
        const common = other.labels.filter((label) => labels.includes(label)).length;
        const overlap = common && common / (labels.length + other.labels.length - common);
        return [{ id, place: other.place, likeness: overlap + (shared?.[id] ?? 0) }];
      })
      .sort((a, b) => b.likeness - a.likeness || a.place - b.place)
      .slice(0, kept)
      .map(({ id }) => id);
  };
}

export async function storeSimilar(services: Services, kind: WorkKind, works: CountedWork[]): Promise<void> {
  if (works.length === 0) return;
  const walk = walkOf(kind);
  const walked = await ask<{ id: string }>(
    services,
    kind,
    sql`select id from works where id > ${await readSetting(services, walk)} order by id limit ${compared.walked}`,
  );
  const ranked = rankedBy('week', works);
  const newest = works.toSorted((a, b) => b.bornAt - a.bornAt).slice(0, compared.newest);
  const ids = new Set([...ranked.slice(0, compared.leaders), ...newest, ...walked].map(({ id }) => id));
  const similarTo = matcher(ranked);
  // The leaders' audiences take longest to read. The ends of ids are random, so this spreads them over the batches.
  const spread = [...ids].sort((a, b) => a.slice(-4).localeCompare(b.slice(-4)));
  for await (const batch of inBatches(services, spread)) {
    const rows = (await readSubjects(services, kind, batch))
      .map((subject) => ({ workId: subject.id, similarIds: similarTo(subject) }))
      // Two runs at once take their rows in the same order, and so cannot deadlock.
      .sort((a, b) => (a.workId < b.workId ? -1 : 1));
    if (rows.length === 0) continue;
    await services.db
      .insert(similarWorks)
      .values(rows)
      .onConflictDoUpdate({
        target: similarWorks.workId,
        set: { similarIds: sql`excluded.similar_ids` },
        setWhere: sql`${similarWorks.similarIds} <> excluded.similar_ids`,
      });
  }
  // A short stretch is the end of the walk, which then begins again.
  if (!services.tasks.stopping.aborted)
    await writeSetting(services, walk, walked[compared.walked - 1]?.id ?? walk.initial);
}

const readRow = prepared((db, { id }: Slots<'id'>) =>
  db.select().from(similarWorks).where(eq(similarWorks.workId, id)),
);

async function similarIds({ db }: Services, id: string): Promise<string[]> {
  return (await readRow(db, { id }))[0]?.similarIds ?? [];
}

export async function similarCharacters(ctx: ViewerContext, id: string): Promise<CharacterCard[]> {
  const { parentId } = await findVisibleCharacter(ctx, id);
  // A variation that sits in its original's card is not compared by itself.
  const own = await similarIds(ctx, id);
  const ids = own.length === 0 && parentId ? await similarIds(ctx, parentId) : own;
  return publicCharactersAmong(ctx, ids, shown.characters);
}

export async function similarNovels(ctx: ViewerContext, id: string): Promise<NovelCard[]> {
  await findNovel(ctx, id);
  return listedNovelsAmong(ctx, await similarIds(ctx, id), shown.novels);
}
