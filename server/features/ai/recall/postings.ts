import { sql } from 'drizzle-orm';
import type { Db } from '#db/connection.ts';
import { queryRows } from '#db/sql.ts';
import { listOf } from './sql.ts';
import { firstVisible, placeOf, stretchTable, type Place, type Stretch } from './stretches.ts';

/** Shared among the terms by weight, so that a long question costs what a short one does. */
const postingBudget = 2000;
const fewestPerTerm = 16;
const mostPerTerm = 500;
/** The newest items of a scope, which stand for all of it. */
const sampleSize = 200;

export interface TermPostings {
  places: Place[];
  /** How many items hold the term. An estimate when the list is cut. */
  count: number;
  /** Older items hold the term too. */
  cut: boolean;
}

export interface Lookup {
  itemCount: number;
  averageLength: number;
  speakers: string[];
  postings: Map<string, TermPostings>;
}

interface ScopeRow {
  scope: string;
  oldest: number;
  newest: number;
  sampled: number;
  oldestSampled: number;
  averageLength: number;
  speakers: string[];
  positionsByTerm: Record<string, number[]> | null;
}

/** How many there are in the whole scope, given that the newest `count` reach back to `position`. */
function extrapolate({ oldest, newest }: ScopeRow, count: number, position: number): number {
  return (count * (newest - oldest + 1)) / (newest - position + 1);
}

function queryScopes(db: Db, stretches: Stretch[], limits: Map<string, number>): Promise<ScopeRow[]> {
  return queryRows<ScopeRow>(
    db,
    sql`
      with ${stretchTable(stretches)}
      select stretch.scope, sample.*,
        (select position from recall_items entry ${firstVisible(1, 'asc')}) as oldest,
        (
          select json_object_agg(wanted.term, array(
            select position from recall_postings entry
            ${firstVisible(sql`wanted.most`, 'desc', sql`entry.term = wanted.term`)}
          ))
          from unnest(${listOf([...limits.keys()])}, ${listOf([...limits.values()])}::int[]) wanted(term, most)
        ) as "positionsByTerm"
      from stretch, lateral (
        select count(*)::int as sampled, max(position) as newest, min(position) as "oldestSampled",
          avg(length)::float8 as "averageLength", json_agg(distinct speaker) as speakers
        from (
          select position, length, speaker from recall_items entry ${firstVisible(sampleSize, 'desc')}
        ) newest
      ) sample
      where sample.sampled > 0`,
  );
}

/** The first query: each term's newest postings, and the statistics that weigh them. */
export async function lookUp(db: Db, stretches: Stretch[], terms: Map<string, number>): Promise<Lookup> {
  const share = postingBudget / stretches.length / [...terms.values()].reduce((sum, weight) => sum + weight);
  const limits = new Map(
    Array.from(terms, ([term, weight]) => [
      term,
      Math.min(mostPerTerm, Math.max(fewestPerTerm, Math.floor(share * weight))),
    ]),
  );
  const rows = await queryScopes(db, stretches, limits);

  const postings = new Map<string, TermPostings>();
  for (const row of rows) {
    for (const [term, positions] of Object.entries(row.positionsByTerm ?? {})) {
      const oldest = positions.at(-1);
      if (oldest === undefined) continue;
      const cut = positions.length === limits.get(term);
      const before = postings.get(term) ?? { places: [], count: 0, cut: false };
      postings.set(term, {
        places: before.places.concat(positions.map((position) => placeOf(stretches, row.scope, position))),
        count: before.count + (cut ? extrapolate(row, positions.length, oldest) : positions.length),
        cut: before.cut || cut,
      });
    }
  }
  return {
    itemCount: rows.reduce((sum, row) => sum + extrapolate(row, row.sampled, row.oldestSampled), 0),
    averageLength: Math.max(1, rows.reduce((sum, row) => sum + row.averageLength, 0) / rows.length),
    speakers: [...new Set(rows.flatMap((row) => row.speakers))],
    postings,
  };
}
