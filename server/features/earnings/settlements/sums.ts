import { eq, sql } from 'drizzle-orm';
import { settlementSums, summedZone } from '#db/schema/earnings/sales.ts';
import { lock } from '#db/sql.ts';
import { minute } from '#domain/time.ts';
import type { AuditCheck } from '#server/platform/audit.ts';
import type { Services } from '#server/platform/context.ts';
import type { Schedule } from '#server/platform/schedules.ts';

const keys = sql`author_id, novel_id, source, day, status, month`;

/** What the triggers on `settlements` have written, once it is folded. */
const sumsOfRows = sql`select ${keys}, count(*) as count, sum(author_revenue) as revenue
  from (select *, (created_at at time zone (select time_zone from summed_zone))::date as day from settlements) dated
  group by day, status, month, grouping sets ((author_id, novel_id, source), ())`;

const lockName = 'settlement-sums';

/** Call it before reading the sums. If the site's time zone has changed, it adds the rows up again by the new days. */
export async function alignSums({ db, config: { timeZone } }: Services): Promise<void> {
  const isAligned = async (): Promise<boolean> =>
    (await db.$count(summedZone, eq(summedZone.timeZone, timeZone))) > 0;
  if (await isAligned()) return;
  await db.transaction(async () => {
    await lock(db, lockName);
    if (await isAligned()) return;
    await db.execute(sql`lock table settlements in share mode`);
    await db.update(summedZone).set({ timeZone });
    await db.delete(settlementSums);
    await db.execute(
      sql`insert into settlement_sums (${keys}, count, revenue, is_folded) select *, true from (${sumsOfRows}) sums`,
    );
  });
}

/** It changes no total, so the pages are right however late it runs. */
export const foldSettlementSums: Schedule = {
  name: 'fold-settlement-sums',
  everyMs: 5 * minute,
  async run(services) {
    const { db } = services;
    await alignSums(services);
    await db.transaction(async () => {
      await lock(db, lockName);
      await db.execute(sql`
        with parts as (
          delete from settlement_sums
          where day = any(array(select distinct day from settlement_sums where not is_folded)) returning *
        )
        insert into settlement_sums (${keys}, count, revenue, is_folded)
        select ${keys}, sum(count), sum(revenue), true from parts
        group by ${keys} having sum(count) <> 0 or sum(revenue) <> 0`);
    });
  },
};

export const sumCheck: AuditCheck = {
  name: "Every day's stored sums equal its settlement rows",
  faults: sql`
    select format('the %s sums of %s on %s do not equal their rows', status, coalesce(author_id::text, 'the site'), day) as fault
    from (${sumsOfRows} union all select ${keys}, -count, -revenue from settlement_sums) sides
    group by ${keys} having sum(count) <> 0 or sum(revenue) <> 0`,
};
