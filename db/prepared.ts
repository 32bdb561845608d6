import { sql, type Placeholder } from 'drizzle-orm';
import type { Db } from './connection.ts';

interface Built<Result> {
  execute(values: Record<string, unknown>): Promise<Result>;
}

export interface Preparable<Result> {
  prepare(name: string): Built<Result>;
}

export type Values<Name extends string> = Record<Name, string | number | null>;

/** Stands in a prepared query for each value that it is given later. */
export type Slots<Name extends string> = Record<Name, Placeholder>;

const mostShapes = 64;

const slots = new Proxy({}, { get: (_slots, name) => sql.placeholder(String(name)) });

/**
 * For a query of every page or chat turn. Building its text takes longer than running it, so that is done once.
 * `shape` is whatever changes the text, such as the viewer's role. It must be JSON.
 * The shapes used least recently are forgotten, so a rare filter or a cursor can be part of one.
 */
export function prepared<Name extends string, Result, Shape = void>(
  build: (db: Db, slots: Slots<Name>, shape: Shape) => Preparable<Result>,
): (db: Db, values: Values<Name>, shape: Shape) => Promise<Result> {
  const builtFor = new WeakMap<Db, Map<string, Built<Result>>>();
  return (db, values, shape) => {
    const shapes = builtFor.get(db) ?? new Map<string, Built<Result>>();
    const key = JSON.stringify(shape ?? null);
    const built = shapes.get(key) ?? build(db, slots as Slots<Name>, shape).prepare('');
    shapes.delete(key);
    builtFor.set(db, shapes.set(key, built));
    if (shapes.size > mostShapes) shapes.delete(shapes.keys().next().value ?? key);
    return built.execute(values);
  };
}

/** For a prepared insert, whose text is built once for each set of columns that are given a value. */
export function preparedInsert<Row extends object, Result>(
  build: (db: Db, row: { [Name in keyof Row]: Placeholder }) => Preparable<Result>,
): (db: Db, row: Row) => Promise<Result> {
  type Given = [name: string, isNull: boolean][];
  const insert = prepared((db, slots: Slots<string>, given: Given) => {
    const row = Object.fromEntries(given.map(([name, isNull]) => [name, isNull ? null : slots[name]]));
    return build(db, row as Parameters<typeof build>[1]);
  });
  return (db, row) => {
    const given = Object.entries(row).filter(([, value]) => value !== undefined);
    return insert(
      db,
      row as Values<string>,
      given.map(([name, value]): Given[number] => [name, value === null]),
    );
  };
}
