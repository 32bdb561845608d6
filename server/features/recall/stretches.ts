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

/** A table named `stretch`, for `visible` to refer to. */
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

/** The access rule, for a row named `entry`. The index uses the outer bounds. */
export const visible = sql`entry.scope = stretch.scope
  and entry.position between stretch.first and stretch.last and entry.position::bigint <@ stretch.allowed`;
