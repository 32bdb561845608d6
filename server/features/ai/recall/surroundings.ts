import { sql } from 'drizzle-orm';
import type { Db } from '#db/connection.ts';
import { queryRows } from '#db/sql.ts';
import { hour } from '#domain/time.ts';
import { listOf } from './sql.ts';
import { firstVisible, locate, placeOf, stretchTable, type Place, type Stretch } from './stretches.ts';

/** A silence this long ends a sitting. */
const sittingGap = 3 * hour;
const reach = 2;

type ItemRow = [position: number, id: string, speaker: string, at: number, length: number, asks: boolean];

export interface Candidate {
  place: Place;
  scope: string;
  position: number;
  id: string;
  speaker: string;
  /** In milliseconds. */
  at: number;
  length: number;
  asks: boolean;
  /** The very next and previous items, when they were read and are in the same sitting. */
  previous?: Candidate;
  next?: Candidate;
}

export interface Seed {
  scope: string;
  position: number;
  /** Which of the terms asked about it holds. */
  terms: string[];
  /** Itself and its neighbours, in order. */
  items: ItemRow[] | null;
}

/** The second query: the items at and around some places, and which of `terms` those places hold. */
export function readSeeds(db: Db, stretches: Stretch[], places: Place[], terms: string[]): Promise<Seed[]> {
  const keys = places.map((place) => locate(stretches, place));
  const items = sql`select position, id, speaker, at, length, asks from recall_items entry`;
  const before = firstVisible(reach, 'desc', sql`entry.position < seed.position`);
  const onwards = firstVisible(reach + 1, 'asc', sql`entry.position >= seed.position`);
  return queryRows<Seed>(
    db,
    sql`
      with ${stretchTable(stretches)}
      select seed.scope, seed.position,
        to_json(array(
          select wanted.term from unnest(${listOf(terms)}) wanted(term)
          where (
            select true from recall_postings entry
            where entry.scope = seed.scope and entry.term = wanted.term and entry.position = seed.position
          )
        )) as terms,
        (
          select json_agg(
            json_build_array(position, id, speaker, date_part('epoch', at) * 1000, length, asks) order by position
          )
          from ((${items} ${before}) union all (${items} ${onwards})) around
        ) as items
      from unnest(
        ${listOf(keys.map(({ scope }) => scope))}::uuid[], ${listOf(keys.map(({ position }) => String(position)))}::int[]
      ) seed(scope, position)
      join stretch on stretch.scope = seed.scope`,
  );
}

function sameSitting(earlier: Candidate, later: Candidate): boolean {
  return earlier.scope === later.scope && Math.abs(later.at - earlier.at) < sittingGap;
}

function linkCandidates(stretches: Stretch[], seeds: Seed[]): Candidate[] {
  const candidates = new Map<Place, Candidate>();
  for (const { scope, items } of seeds) {
    let previous: Candidate | undefined;
    for (const [position, id, speaker, at, length, asks] of items ?? []) {
      const place = placeOf(stretches, scope, position);
      const candidate: Candidate = candidates.get(place) ?? {
        place,
        scope,
        position,
        id,
        speaker,
        at,
        length,
        asks,
      };
      candidates.set(place, candidate);
      if (previous && sameSitting(previous, candidate)) {
        previous.next = candidate;
        candidate.previous = previous;
      }
      previous = candidate;
    }
  }
  return [...candidates.values()];
}

/** Every item that was read, once, grouped by sitting. */
export function sittingsOf(stretches: Stretch[], seeds: Seed[]): Candidate[][] {
  const inOrder = linkCandidates(stretches, seeds).sort(
    (a, b) => a.scope.localeCompare(b.scope) || a.position - b.position,
  );
  const sittings: Candidate[][] = [];
  for (const candidate of inOrder) {
    const sitting = sittings.at(-1);
    const last = sitting?.at(-1);
    if (sitting && last && sameSitting(last, candidate)) sitting.push(candidate);
    else sittings.push([candidate]);
  }
  return sittings;
}
