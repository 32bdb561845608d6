import { sql, type SQL } from 'drizzle-orm';
import { wordsOf } from '#domain/base/search/words.ts';
import { lengthOf, localDay, oneDay, periodAndMonthTerms } from './calendar.ts';
import { periodsIn } from './dates.ts';
import { listOf } from './sql.ts';
import { speakerKey, termsOf } from './terms.ts';
import type { RecallItem, RecallServices } from './types.ts';

const batchSize = 200;
/** "Last year" in a message says too little about when something happened. */
const longestMentionedDays = 31;

function toRow({ text, ...item }: RecallItem, timeZone: string): object {
  const terms = termsOf(wordsOf(text));
  const day = localDay(item.at, timeZone);
  const mentioned = periodsIn(text, day).filter((period) => lengthOf(period) <= longestMentionedDays);
  const dateTerms = new Set([oneDay(day), ...mentioned].flatMap(periodAndMonthTerms));
  return {
    id: item.id,
    position: item.position,
    speaker: speakerKey(item.speaker),
    at: item.at,
    length: terms.size,
    asks: /[?？]/.test(text),
    terms: [...terms.keys(), ...dateTerms],
  };
}

/**
 * Common table expressions that delete the matching items and their postings. Each posting is looked up by its
 * whole key: given a join, the planner reads all of a scope's postings whenever its statistics are stale.
 */
function removal(scope: string, which: SQL): SQL {
  return sql`
    old as (delete from recall_items where scope = ${scope} and ${which} returning position, terms),
    cleared as (
      delete from recall_postings where ctid = any(array(
        select (
          select posting.ctid from recall_postings posting
          where posting.scope = ${scope} and posting.term = held.term and posting.position = old.position
        )
        from old, unnest(old.terms) held(term)
      ))
      returning 1
    )`;
}

function positionsOf(scope: string, ids: string[]): SQL {
  return sql`array(
    select (select position from recall_items where id = wanted.id and scope = ${scope})
    from unnest(${listOf(ids)}::uuid[]) wanted(id)
  )`;
}

function lastOfEach(items: RecallItem[], key: 'id' | 'position'): RecallItem[] {
  return [...new Map(items.map((item) => [item[key], item])).values()];
}

/**
 * Adds items, each replacing whatever had its id or its position, in one statement for every 200.
 * Two transactions must not write the same item at once: hold the lock that orders the scope's writes.
 */
export async function indexItems(
  { db, config }: RecallServices,
  scope: string,
  items: RecallItem[],
): Promise<void> {
  const distinct = lastOfEach(lastOfEach(items, 'id'), 'position');
  for (let start = 0; start < distinct.length; start += batchSize) {
    const batch = distinct.slice(start, start + batchSize);
    const rows = JSON.stringify(batch.map((item) => toRow(item, config.timeZone)));
    const taken = listOf(batch.map((item) => item.position));
    const left = positionsOf(
      scope,
      batch.map((item) => item.id),
    );
    await db.execute(sql`
      with ${removal(scope, sql`position = any(${taken}::int[] || ${left})`)},
      added as (
        insert into recall_items (scope, position, id, speaker, at, length, asks, terms, stale)
        select ${scope}::uuid, item.*, false from jsonb_to_recordset(${rows}::text::jsonb)
          as item(position int, id uuid, speaker text, at timestamptz, length int, asks boolean, terms text[])
        -- Always true, and makes the deletes finish before the inserts start.
        where (select count(*) from old) + (select count(*) from cleared) >= 0
        returning scope, position, terms
      )
      insert into recall_postings (scope, position, term) select scope, position, unnest(terms) from added`);
  }
}

export async function forgetItems({ db }: RecallServices, scope: string, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await db.execute(sql`with ${removal(scope, sql`position = any(${positionsOf(scope, ids)})`)} select 1`);
}

export async function forgetScope({ db }: RecallServices, scope: string): Promise<void> {
  await db.execute(sql`
    with items as (delete from recall_items where scope = ${scope})
    delete from recall_postings where scope = ${scope}`);
}
