import { sql, type SQL } from 'drizzle-orm';
import type { PositionRange, RecallRequest } from './types.ts';

const lowest = -(2 ** 31);
const highest = 2 ** 31 - 1;

/** The part of one scope that a request may see. */
export interface Stretch {
  scope: string;
  ranges: Required<PositionRange>[];
}

export function stretchesOf({ scopes, beforePosition = Infinity }: RecallRequest): Stretch[] {
  const rangesByScope = new Map<string, Stretch['ranges']>();
  for (const entry of scopes) {
    const { id, ranges } = typeof entry === 'string' ? { id: entry, ranges: [{}] } : entry;
    const closed = ranges
      .map(({ from = lowest, to = highest }: PositionRange) => ({
        from: Math.max(from, lowest),
        to: Math.min(to, highest, beforePosition - 1),
      }))
      .filter(({ from, to }) => from <= to);
    if (closed.length > 0) rangesByScope.set(id, [...(rangesByScope.get(id) ?? []), ...closed]);
  }
  return Array.from(rangesByScope, ([scope, ranges]) => ({ scope, ranges }));
}

/** An item's scope and position as one small number. Thousands are map keys in each recall, and texts hash slowly. */
export type Place = number;

export function placeOf(stretches: Stretch[], scope: string, position: number): Place {
  return position * stretches.length + stretches.findIndex((stretch) => stretch.scope === scope);
}

export function locate(stretches: Stretch[], place: Place): { scope: string; position: number } {
  const position = Math.floor(place / stretches.length);
  return { scope: stretches[place - position * stretches.length]?.scope ?? '', position };
}

/** A table named `stretch`, for `firstVisible` to refer to. */
export function stretchTable(stretches: Stretch[]): SQL {
  const rows = stretches.map(({ scope, ranges }) => {
    const first = Math.min(...ranges.map(({ from }) => from));
    const last = Math.max(...ranges.map(({ to }) => to));
    const allowed = `{${ranges.map(({ from, to }) => `[${from},${to}]`).join(',')}}`;
    return sql`(${scope}::uuid, ${first}::int, ${last}::int, ${allowed}::text::int8multirange)`;
  });
  // Materialized, so that every scope gets the same index plan whatever the statistics say about it.
  return sql`stretch(scope, first, last, allowed) as materialized (values ${sql.join(rows, sql`, `)})`;
}

/**
 * The first `count` rows named `entry` that the request may see, read in index order.
 *
 * Where its statistics are stale or missing, the planner expects one row, and would fetch a whole scope and sort
 * it. `nullif` keeps the range test from lowering that estimate, and a limit that it cannot see counts as a tenth
 * of the rows. Together they make the ordered scan, which stops early, the cheapest plan at any estimate.
 */
export function firstVisible(
  count: number | SQL,
  direction: 'asc' | 'desc',
  condition: SQL = sql`true`,
): SQL {
  return sql`
    where entry.scope = stretch.scope and entry.position between stretch.first and stretch.last
      and nullif(entry.position::bigint <@ stretch.allowed, false) is not null and ${condition}
    order by entry.position ${sql.raw(direction)} limit (select ${count}::int)`;
}
