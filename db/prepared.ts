import type { Db } from './connection.ts';
import { inTransaction } from './transactions.ts';

interface Query<Result> {
  prepare(name: string): { execute(values: Record<string, unknown>): Promise<Result> };
}

/**
 * For a query that nearly every request makes, written with `sql.placeholder`. Building its text takes longer than
 * running it, so that is done once. A built query belongs to its connection, so a transaction builds its own.
 */
export function prepared<Result>(
  build: (db: Db) => Query<Result>,
): (db: Db, values: Record<string, string>) => Promise<Result> {
  const built = new WeakMap<Db, ReturnType<Query<Result>['prepare']>>();
  return (db, values) => {
    if (inTransaction()) return build(db).prepare('').execute(values);
    const query = built.get(db) ?? build(db).prepare('');
    built.set(db, query);
    return query.execute(values);
  };
}
