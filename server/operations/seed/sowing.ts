import { sql, type SQL } from 'drizzle-orm';
import type { Random } from '#domain/random.ts';
import type { Services } from '#server/platform/context.ts';
import type { Progress } from '../progress.ts';

export type Sizes = Record<'users' | 'characters' | 'novels' | 'messages', number>;

export interface Sowing extends Services {
  sizes: Sizes;
  random: Random;
  progress: Progress;
  now: SQL;
}

/** The id of the nth row of a kind, so that rows can name each other without a look-up. */
export function idOf(kind: string, n: SQL): SQL {
  return sql`overlay(overlay(md5(${kind}::text || (${n})::text) placing '4' from 13) placing '8' from 17)::uuid`;
}

export function pick(words: readonly string[]): SQL {
  return sql`(string_to_array(${words.join('|')}, '|'))[1 + floor(random() * ${words.length}::int)]`;
}

/** From 1 to `count`, with odds that fall as 1/n, as popularity does. */
export function skewed(count: number): SQL {
  return sql`floor(power(${count + 1}::float8, random()))::int`;
}

/** Runs a statement over the numbers 1 to `total`, a stretch at a time. It reads each as `n` from `numbers`. */
export async function inStretches(
  { db, progress }: Sowing,
  label: string,
  total: number,
  statements: (numbers: SQL) => SQL[],
): Promise<void> {
  const stage = progress(label, total);
  const size = Math.ceil(total / 25);
  for (let first = 1; first <= total; first += size) {
    const last = Math.min(total, first + size - 1);
    for (const statement of statements(sql`generate_series(${first}::int, ${last}::int) as n`))
      await db.execute(statement);
    stage.advance(last - first + 1);
  }
  stage.finish();
}
