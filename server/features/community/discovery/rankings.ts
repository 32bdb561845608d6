import { and, eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, type Slots } from '#db/prepared.ts';
import { rankings } from '#db/schema/community/discovery.ts';
import {
  discoveryRules,
  listsOf,
  topicsOf,
  type RankingList,
  type WorkKind,
} from '#domain/community/discovery.ts';
import { aiFilters } from '#domain/novels/reading/limits.ts';
import { timestamp } from '#domain/schemas.ts';
import { day } from '#domain/time.ts';
import { characterCard, publicCharactersAmong } from '#server/features/characters/index.ts';
import { listedNovelsAmong, novelCard } from '#server/features/novels/index.ts';
import type { Services, ViewerContext } from '#server/platform/context.ts';
import { rankedBy, type CountedWork } from './works.ts';

const shown = 50;
/** Of each class, so that a page is still full after its filters, and after mutes and removals. */
const kept = 2 * shown;

function leaders(ranked: CountedWork[], topic: string): CountedWork[] {
  const taken = new Map<string, number>();
  return ranked.filter((work) => {
    if (topic && !work.topics.includes(topic)) return false;
    const place = (taken.get(work.class) ?? 0) + 1;
    taken.set(work.class, place);
    return place <= kept;
  });
}

export async function storeRankings(services: Services, kind: WorkKind, works: CountedWork[]): Promise<void> {
  const { db, clock, pace } = services;
  const countedAt = clock.now();
  const belongs: Partial<Record<RankingList, (work: CountedWork) => boolean>> = {
    new: ({ bornAt }) => countedAt.getTime() - bornAt < discoveryRules.newDays * day,
    completed: ({ isCompleted }) => isCompleted,
  };
  for (const list of listsOf[kind]) {
    if (works.length > kept) await pace('background');
    const period = list === 'day' ? 'day' : 'week';
    const ranked = rankedBy(period, works.filter(belongs[list] ?? Boolean));
    const rows = ['', ...topicsOf[kind]].map((topic) => {
      const top = leaders(ranked, topic);
      return {
        ...{ kind, list, topic, countedAt },
        workIds: top.map(({ id }) => id),
        members: top.map((work) => work[period].members),
        finishers: top.map((work) => work[period].finishers),
      };
    });
    await db
      .insert(rankings)
      .values(rows)
      .onConflictDoUpdate({
        target: [rankings.kind, rankings.list, rankings.topic],
        set: {
          workIds: sql`excluded.work_ids`,
          members: sql`excluded.members`,
          finishers: sql`excluded.finishers`,
          countedAt,
        },
      });
  }
}

export const characterRankingInput = z
  .object({ list: z.enum(listsOf.character).default('day'), tag: z.enum(topicsOf.character).optional() })
  .prefault({});

export const novelRankingInput = z
  .object({
    list: z.enum(listsOf.novel).default('day'),
    genre: z.enum(topicsOf.novel).optional(),
    ai: z.enum(aiFilters).optional(),
  })
  .prefault({});

/** Null until the first count. Works with no members follow the others, newest first. */
const countedAt = timestamp.nullable();
const members = z.number();

export const characterRanking = z.object({ items: z.array(characterCard.extend({ members })), countedAt });
export const novelRanking = z.object({
  /** `finishers` are those of its members who have read it through. */
  items: z.array(novelCard.extend({ members, finishers: z.number() })),
  countedAt,
});

const readRow = prepared((db, { kind, list, topic }: Slots<'kind' | 'list' | 'topic'>) =>
  db
    .select()
    .from(rankings)
    .where(and(eq(rankings.kind, kind), eq(rankings.list, list), eq(rankings.topic, topic))),
);

async function readRanking<Card extends { id: string }>(
  { db }: Services,
  key: { kind: WorkKind; list: RankingList; topic: string },
  cardsAmong: (ids: string[]) => Promise<Card[]>,
): Promise<{ items: (Card & Record<'members' | 'finishers', number>)[]; countedAt: Date | null }> {
  const [row] = await readRow(db, key);
  if (!row) return { items: [], countedAt: null };
  const items = (await cardsAmong(row.workIds)).map((card) => {
    const place = row.workIds.indexOf(card.id);
    return { ...card, members: row.members[place] ?? 0, finishers: row.finishers[place] ?? 0 };
  });
  return { items, countedAt: row.countedAt };
}

export function rankCharacters(
  ctx: ViewerContext,
  { list, tag }: z.output<typeof characterRankingInput>,
): Promise<z.input<typeof characterRanking>> {
  return readRanking(ctx, { kind: 'character', list, topic: tag ?? '' }, (ids) =>
    publicCharactersAmong(ctx, ids, shown),
  );
}

export function rankNovels(
  ctx: ViewerContext,
  { list, genre, ai }: z.output<typeof novelRankingInput>,
): Promise<z.input<typeof novelRanking>> {
  return readRanking(ctx, { kind: 'novel', list, topic: genre ?? '' }, (ids) =>
    listedNovelsAmong(ctx, ids, shown, ai),
  );
}
