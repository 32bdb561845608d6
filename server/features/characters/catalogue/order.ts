import { asc, desc, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { characters } from '#db/schema/characters/characters.ts';
import { line } from '#domain/schemas.ts';
import { AppError } from '#server/platform/errors.ts';
import type { CardRow } from '../views.ts';

const position = z.tuple([
  z.int32(),
  line({ max: 100 }),
  z.iso.datetime().refine((time) => time >= '0001'),
  z.uuid(),
]);

type Sort = 'new' | 'popular' | 'oldest' | 'name' | 'age';

/** Columns, or a cursor's values. */
type Keys = Record<'figure' | 'name' | 'time' | 'id', unknown>;

/** Code point order is 가나다 order, and is the same on every database. */
function keysOf(sort: Sort, { figure, name, time, id }: Keys): SQL[] {
  const last = [sql`${time}::timestamptz(3)`, sql`${id}::uuid`];
  if (sort === 'name') return [sql`lower(${name}::text) collate "C"`, ...last];
  return sort === 'popular' || sort === 'age' ? [sql`${figure}::int`, ...last] : last;
}

function readCursor(cursor: string): Keys {
  try {
    const [figure, name, time, id] = position.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
    return { figure, name, time, id };
  } catch {
    throw new AppError('characters.badCursor', { field: 'cursor' });
  }
}

export interface Order {
  by: SQL[];
  /** The rows that follow a cursor. */
  after(cursor: string | undefined): SQL | undefined;
  cursorOf(row: CardRow): string;
}

export function orderOf(sort: Sort): Order {
  const descending = sort === 'new' || sort === 'popular';
  const figure = sort === 'age' ? 'age' : 'popularity';
  const keys = keysOf(sort, {
    figure: characters[figure],
    name: characters.name,
    time: characters.createdAt,
    id: characters.id,
  });
  const row = (parts: SQL[]): SQL => sql`(${sql.join(parts, sql`, `)})`;
  return {
    by: keys.map(descending ? desc : asc),
    after: (cursor) =>
      cursor === undefined
        ? undefined
        : sql`${row(keys)} ${sql.raw(descending ? '<' : '>')} ${row(keysOf(sort, readCursor(cursor)))}`,
    cursorOf: (last) =>
      Buffer.from(
        JSON.stringify([last[figure], sort === 'name' ? last.name : '', last.createdAt, last.id]),
      ).toString('base64url'),
  };
}
