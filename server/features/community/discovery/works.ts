import { sql, type SQL } from 'drizzle-orm';
import { isAmong, queryRows } from '#db/sql.ts';
import { discoveryRules, type WorkKind } from '#domain/community/discovery.ts';
import { after, day } from '#domain/time.ts';
import { isInCatalogue } from '#server/features/characters/index.ts';
import { isListed } from '#server/features/novels/index.ts';
import type { Services } from '#server/platform/context.ts';

/** All that differs between counting characters and counting novels. */
interface Source {
  /** The listed works, with the columns of `Work`. */
  works: SQL;
  /** When each member but its creator was last at a work: `work_id`, `user_id` and `at`. */
  visits: SQL;
  /** Whether the member of `visits` has read the row of `works` through. */
  hasFinished: SQL;
  /** Queries for the ids that could lead a list. Each is cut off at `mostContenders`. */
  contenders(since: SQL): SQL[];
}

const sources: Record<WorkKind, Source> = {
  character: {
    works: sql`select id, coalesce(parent_id, id) as family, tags as topics, tags as labels, created_at,
        coalesce((select listed_at from debuts where work_id = characters.id), created_at) as born_at,
        false as is_completed, '' as class, popularity
      from characters where ${isInCatalogue}`,
    // A creator's own turns are never noted.
    visits: sql`select character_id as work_id, user_id, last_at as at from character_visitors`,
    hasFinished: sql`false`,
    contenders: () => [
      sql`select id from works order by popularity desc, created_at desc`,
      sql`select id from works order by created_at desc`,
      // One may have been worked on in private for long before it was published.
      sql`select work_id as id from debuts where listed_at is not null order by listed_at desc`,
    ],
  },
  novel: {
    works: sql`select id, id as family, genres as topics, genres || tags as labels, first_published_at as born_at,
        status = 'completed' as is_completed, concat(age_rating = 'adult', is_ai_assisted) as class, episode_count
      from novels where ${isListed}`,
    visits: sql`select novel_id as work_id, user_id, read_at as at from recent_reads
      where user_id is distinct from (select author_id from novels where id = novel_id)`,
    hasFinished: sql`least(works.episode_count, ${discoveryRules.episodesReadThrough}::int) <= (select count(*)
      from reading_positions where user_id = visits.user_id and novel_id = works.id and finished)`,
    contenders: (since) => [
      sql`select novel_id as id from recent_reads where read_at > ${since} group by 1 order by count(*) desc`,
      sql`select id from works order by born_at desc`,
      sql`select id from works where is_completed order by born_at desc`,
    ],
  },
};

const mostContenders = 5000;
const worksAtOnce = 100;

export interface Work {
  id: string;
  /** A character's variations share one. */
  family: string;
  /** What rankings are narrowed by. */
  topics: string[];
  /** What likeness is judged by. */
  labels: string[];
  bornAt: number;
  isCompleted: boolean;
  /** Works of one class pass the same filters for age and for AI. */
  class: string;
}

export interface CountedWork extends Work {
  day: Counts;
  week: Counts;
}

export interface Counts {
  members: number;
  finishers: number;
}

/** A reader who has read through counts twice. */
export const scoreOf = ({ members, finishers }: Counts): number => members + finishers;

export const workColumns = sql`id, family, topics, labels, extract(epoch from born_at)::float8 * 1000 as "bornAt",
  is_completed as "isCompleted", class`;

export function daysAgo({ clock }: Services, days: number): SQL {
  return sql`${after(clock.now(), -days * day).toISOString()}::timestamptz`;
}

export function isOneOf(ids: string[]): SQL {
  return isAmong(sql`works.id`, sql`${ids.join(' ')}`);
}

/** Runs a query that may name `works` and `visits`. */
export function ask<Row>({ db }: Services, kind: WorkKind, query: SQL): Promise<Row[]> {
  const { works, visits } = sources[kind];
  return queryRows<Row>(
    db,
    sql`with works as not materialized (${works}), visits as not materialized (${visits}) ${query}`,
  );
}

/** The embedded database blocks the process while it works, so pages are let in before each batch. */
export async function* inBatches<Item>({ pace, tasks }: Services, items: Item[]): AsyncGenerator<Item[]> {
  for (let first = 0; first < items.length && !tasks.stopping.aborted; first += worksAtOnce) {
    await pace('background');
    yield items.slice(first, first + worksAtOnce);
  }
}

/** Counts the members of every work that could lead a list. */
export async function countWorks(services: Services, kind: WorkKind): Promise<CountedWork[]> {
  const { contenders, hasFinished } = sources[kind];
  const [dayAgo, weekAgo] = [daysAgo(services, 1), daysAgo(services, 7)];
  const ids = new Set<string>();
  for (const query of contenders(weekAgo))
    for (const { id } of await ask<{ id: string }>(services, kind, sql`${query} limit ${mostContenders}`))
      ids.add(id);

  const countsOf = (isWithin: SQL): SQL =>
    sql`json_build_object('members', count(*) filter (where ${isWithin}),
      'finishers', count(*) filter (where ${isWithin} and has_finished))`;
  const counted: CountedWork[] = [];
  // In the order of their ids, which spreads the busiest works over the batches.
  for await (const batch of inBatches(services, [...ids].sort()))
    counted.push(
      ...(await ask<CountedWork>(
        services,
        kind,
        sql`select ${workColumns}, day, week from works, lateral (
            select ${countsOf(sql`at > ${dayAgo}`)} as day, ${countsOf(sql`true`)} as week
            from (select at, ${hasFinished} as has_finished from visits
              where work_id = works.id and at > ${weekAgo} offset 0) recent
          ) counts
          where ${isOneOf(batch)}`,
      )),
    );
  return counted;
}

/** Best first. Among equals, which includes all that nobody has come to, the newer leads. */
export function rankedBy(period: 'day' | 'week', works: CountedWork[]): CountedWork[] {
  return works.toSorted(
    (a, b) => scoreOf(b[period]) - scoreOf(a[period]) || b.bornAt - a.bornAt || (a.id < b.id ? -1 : 1),
  );
}
